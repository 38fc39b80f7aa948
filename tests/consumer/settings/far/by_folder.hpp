// The header that the target does not find, since its folder is a system one.
#pragma once

#define BY_FOLDER 0
