// The header that the target finds.
#pragma once

#define BY_FOLDER 16
