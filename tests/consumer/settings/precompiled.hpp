// No source includes this.
#pragma once

#define BY_PRECOMPILING 8
