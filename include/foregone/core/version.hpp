// The version of the library. The build reads it from here.
#pragma once

#define FOREGONE_VERSION_MAJOR 2
#define FOREGONE_VERSION_MINOR 0
#define FOREGONE_VERSION_PATCH 0
