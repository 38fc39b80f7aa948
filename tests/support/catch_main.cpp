// The `main` of every unit test under Catch2 2. Version 3 ships its own.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
