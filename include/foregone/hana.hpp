// The Boost.Hana layer.
#pragma once

#include <foregone/hana/catalogue.hpp>
