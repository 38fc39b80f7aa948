// How long the compiler may work on a constant before it gives up.
#pragma once

namespace foregone {

/// How long the compiler may work, as an optional last argument of `verified`, `solved` and the
/// other constants. One unit is about half a minute.
struct effort {
  int times = 1;  ///< The units of work. A claim usually has 1.
};

}  // namespace foregone
