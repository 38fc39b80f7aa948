// Keeps the run-time methods from being compiled in programs that include them but never call them.
//
// Each method is a template on `Void`, which is always `void`. A compiler still instantiates every
// type in a template that does not depend on a parameter, so their arrays are made to depend on it.
#pragma once

#include <foregone/core/buffer.hpp>
#include <foregone/core/heap_rules.hpp>

#include <type_traits>

namespace foregone::detail {

/// `T`, once `Void` is known.
template <class Void, class T>
using delayed = std::conditional_t<std::is_void_v<Void>, T, Void>;

/// `void`, once `Rules` are known.
template <class Rules>
using delayed_void = std::conditional_t<heap_rules<Rules>, void, Rules>;

}  // namespace foregone::detail
