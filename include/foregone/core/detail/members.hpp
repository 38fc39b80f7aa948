// The members of a struct or a tuple. An aggregate's are counted by brace initializers, and reached
// by structured bindings.
//
// A binding of the wrong length does not compile, so a member is never left out. The probes are
// here so that what cannot be bound is refused in silence, and can get a short message.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class... Types>
struct type_list {};

template <class T>
concept tuple_like = requires { std::tuple_size<T>::value; };

inline constexpr std::size_t most_members = 32;

/// What has to be spelt out for each number of members.
template <std::size_t Count>
struct binding;

template <>
struct binding<0> {
  template <class T, class... Next>
  static constexpr bool fits = requires { T{Next{}...}; };
  static constexpr auto visit(const auto& /*whole*/, auto visitor) { return visitor(); }
};

// `fits` says whether a `T` takes so many `{}` and then the `Next`. Unlike a value, a `{}` stands
// for a whole C array.
// clang-format off
#define FOREGONE_BIND(count, ...)                                           \
  template <>                                                               \
  struct binding<count> {                                                   \
    template <class T, class... Next>                                       \
    static constexpr bool fits =                                            \
        requires { T{FOREGONE_EACH_##count(FOREGONE_BRACES), Next{}...}; }; \
    FOREGONE_INLINE                                                         \
    static constexpr auto visit(const auto& whole, auto visitor) {          \
      const auto& [__VA_ARGS__] = whole;                                    \
      return visitor(__VA_ARGS__);                                          \
    }                                                                       \
  }
#define FOREGONE_BINDING(count) FOREGONE_BIND(count, FOREGONE_EACH_##count(FOREGONE_NAME))
#define FOREGONE_BRACES(number) {}
#define FOREGONE_NAME(number) m##number
#define FOREGONE_EACH_1(f) f(1)
#define FOREGONE_EACH_2(f) FOREGONE_EACH_1(f), f(2)
#define FOREGONE_EACH_3(f) FOREGONE_EACH_2(f), f(3)
#define FOREGONE_EACH_4(f) FOREGONE_EACH_3(f), f(4)
#define FOREGONE_EACH_5(f) FOREGONE_EACH_4(f), f(5)
#define FOREGONE_EACH_6(f) FOREGONE_EACH_5(f), f(6)
#define FOREGONE_EACH_7(f) FOREGONE_EACH_6(f), f(7)
#define FOREGONE_EACH_8(f) FOREGONE_EACH_7(f), f(8)
#define FOREGONE_EACH_9(f) FOREGONE_EACH_8(f), f(9)
#define FOREGONE_EACH_10(f) FOREGONE_EACH_9(f), f(10)
#define FOREGONE_EACH_11(f) FOREGONE_EACH_10(f), f(11)
#define FOREGONE_EACH_12(f) FOREGONE_EACH_11(f), f(12)
#define FOREGONE_EACH_13(f) FOREGONE_EACH_12(f), f(13)
#define FOREGONE_EACH_14(f) FOREGONE_EACH_13(f), f(14)
#define FOREGONE_EACH_15(f) FOREGONE_EACH_14(f), f(15)
#define FOREGONE_EACH_16(f) FOREGONE_EACH_15(f), f(16)
#define FOREGONE_EACH_17(f) FOREGONE_EACH_16(f), f(17)
#define FOREGONE_EACH_18(f) FOREGONE_EACH_17(f), f(18)
#define FOREGONE_EACH_19(f) FOREGONE_EACH_18(f), f(19)
#define FOREGONE_EACH_20(f) FOREGONE_EACH_19(f), f(20)
#define FOREGONE_EACH_21(f) FOREGONE_EACH_20(f), f(21)
#define FOREGONE_EACH_22(f) FOREGONE_EACH_21(f), f(22)
#define FOREGONE_EACH_23(f) FOREGONE_EACH_22(f), f(23)
#define FOREGONE_EACH_24(f) FOREGONE_EACH_23(f), f(24)
#define FOREGONE_EACH_25(f) FOREGONE_EACH_24(f), f(25)
#define FOREGONE_EACH_26(f) FOREGONE_EACH_25(f), f(26)
#define FOREGONE_EACH_27(f) FOREGONE_EACH_26(f), f(27)
#define FOREGONE_EACH_28(f) FOREGONE_EACH_27(f), f(28)
#define FOREGONE_EACH_29(f) FOREGONE_EACH_28(f), f(29)
#define FOREGONE_EACH_30(f) FOREGONE_EACH_29(f), f(30)
#define FOREGONE_EACH_31(f) FOREGONE_EACH_30(f), f(31)
#define FOREGONE_EACH_32(f) FOREGONE_EACH_31(f), f(32)

FOREGONE_BINDING(1); FOREGONE_BINDING(2); FOREGONE_BINDING(3); FOREGONE_BINDING(4);
FOREGONE_BINDING(5); FOREGONE_BINDING(6); FOREGONE_BINDING(7); FOREGONE_BINDING(8);
FOREGONE_BINDING(9); FOREGONE_BINDING(10); FOREGONE_BINDING(11); FOREGONE_BINDING(12);
FOREGONE_BINDING(13); FOREGONE_BINDING(14); FOREGONE_BINDING(15); FOREGONE_BINDING(16);
FOREGONE_BINDING(17); FOREGONE_BINDING(18); FOREGONE_BINDING(19); FOREGONE_BINDING(20);
FOREGONE_BINDING(21); FOREGONE_BINDING(22); FOREGONE_BINDING(23); FOREGONE_BINDING(24);
FOREGONE_BINDING(25); FOREGONE_BINDING(26); FOREGONE_BINDING(27); FOREGONE_BINDING(28);
FOREGONE_BINDING(29); FOREGONE_BINDING(30); FOREGONE_BINDING(31); FOREGONE_BINDING(32);
// clang-format on

// Each probe converts to one kind of type, and so tells what a brace initializer expects next.
// None is called, but Clang wants a body where a constexpr constructor would take it.
// NOLINTBEGIN(google-explicit-constructor)
struct member_probe {
  template <class Part>
  operator Part&() const {
    FOREGONE_UNREACHABLE();
  }
};

struct union_probe {
  template <class Part>
    requires std::is_union_v<Part>
  operator Part() const {
    FOREGONE_UNREACHABLE();
  }
};

template <class Whole, bool Empty>
struct base_probe {
  template <class Part>
    requires(std::is_base_of_v<Part, Whole> && !std::is_same_v<const Part, const Whole> &&
             std::is_empty_v<Part> == Empty)
  operator Part() const {
    FOREGONE_UNREACHABLE();
  }
};
// NOLINTEND(google-explicit-constructor)

inline constexpr std::size_t stopped_by_union = most_members + 1;
inline constexpr std::size_t uncountable = most_members + 2;

/// The number of bases and members of the aggregate `T`. A union stops the count, as it may have no
/// name to bind, and so does a member that `{}` cannot make.
template <class T, std::size_t Count = 0>
consteval std::size_t count_initializers() {
  using some = binding<Count>;
  if constexpr (some::template fits<T, union_probe>) {
    return stopped_by_union;
  } else if constexpr (requires { requires binding<Count + 1>::template fits<T>; }) {
    return detail::count_initializers<T, Count + 1>();
  } else {
    return some::template fits<T> && !some::template fits<T, member_probe> ? Count : uncountable;
  }
}

template <class T>
concept aggregate = std::is_class_v<T> && std::is_aggregate_v<T>;

template <class T>
inline constexpr std::size_t empty_bases = binding<0>::fits<T, base_probe<T, true>> ? 1 : 0;

/// An aggregate whose members can all be bound: it has no base but for one that is empty, and is
/// not tuple-like, for then a binding gives what it chooses to show.
template <class T>
concept open_struct =
    aggregate<T> && !tuple_like<T> && !binding<0>::fits<T, base_probe<T, false>> &&
    (empty_bases<T> == 0 ||
     !(binding<1>::fits<T, base_probe<T, false>> || binding<1>::fits<T, base_probe<T, true>>)) &&
    detail::count_initializers<T>() <= most_members;

template <class T>
concept plain_struct = open_struct<T> && empty_bases<T> == 0;

template <class T>
inline constexpr bool standard_tuple = false;

template <class First, class Second>
inline constexpr bool standard_tuple<std::pair<First, Second>> = true;

template <class... Elements>
inline constexpr bool standard_tuple<std::tuple<Elements...>> = true;

/// `visit(whole, visitor)` returns `visitor(members...)`. The Hana layer adds its own types.
template <class T>
struct binding_of {};

template <open_struct T>
struct binding_of<T> : binding<detail::count_initializers<T>() - empty_bases<T>> {};

template <class T>
  requires std::is_empty_v<T> && (!open_struct<T> && !tuple_like<T>)
struct binding_of<T> : binding<0> {};

template <tuple_like T>
  requires(std::tuple_size<T>::value <= most_members)
struct binding_of<T> : binding<std::tuple_size<T>::value> {};

template <class... Elements>
  requires(sizeof...(Elements) > most_members)
struct binding_of<std::tuple<Elements...>> {
  static constexpr auto visit(const std::tuple<Elements...>& whole, auto visitor) {
    return [&]<std::size_t... I>(std::index_sequence<I...> /*places*/) {
      return visitor(get<I>(whole)...);
    }(std::index_sequence_for<Elements...>{});
  }
};

struct type_lister {
  template <class... Parts>
  constexpr type_list<std::remove_cv_t<Parts>...> operator()(const Parts&... /*parts*/) const {
    return {};
  }
};

/// The `type_list` of what `binding_of` gives.
template <class T>
using members_of = decltype(binding_of<T>::visit(std::declval<const T&>(), type_lister{}));

template <class T>
concept lists_members = requires { typename members_of<T>; };

/// Whether a `T` is no larger than a struct of just these members, with its padding.
template <class T, class... Members>
consteval bool has_size_of(type_list<Members...> /*members*/) {
  struct extent {
    std::size_t size, alignment;
  };
  const extent all[] = {{sizeof(Members), alignof(Members)}..., {0, alignof(T)}};
  std::size_t size = 0;
  for (const extent& each : all) {
    size = (size + each.alignment - 1) / each.alignment * each.alignment + each.size;
  }
  return sizeof(T) <= size;
}

/// Whether a `T` has no room for more than these members.
template <class T, class... Members>
consteval bool is_filled_by(type_list<Members...> /*members*/) {
  if constexpr (aggregate<T>) {
    return requires { T{std::declval<Members>()...}; } &&
           !requires { T{std::declval<Members>()..., member_probe{}}; };
  } else {
    return (std::size_t{0} + ... + sizeof(Members)) == sizeof(T);
  }
}

/// Whether `binding_of` is sure to leave nothing out. A class that lists its own members, to be
/// like a tuple or for Hana, may list only some.
template <class T>
inline constexpr bool lists_every_member = detail::is_filled_by<T>(members_of<T>{});

template <class T>
  requires open_struct<T> || standard_tuple<T> || std::is_empty_v<T>
inline constexpr bool lists_every_member<T> = true;

}  // namespace foregone::detail
