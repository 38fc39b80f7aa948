// Hashes of keys and of rules that are the same on every machine. Stored files hold them, so they
// must never change.
#pragma once

#include <foregone/core/detail/parts.hpp>
#include <foregone/core/random.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// A hash of a series of numbers.
struct digest {
  std::uint64_t bits = 0;

  constexpr void add(std::integral auto number) {
    bits = random_source(bits + static_cast<std::uint64_t>(number))();
  }
};

/// An integer or an enum as a number that does not depend on the sign of `char`.
template <word_key T>
[[nodiscard]] constexpr auto portable_number(T value) {
  if constexpr (std::is_enum_v<T>) {
    return detail::portable_number(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::same_as<T, char> || std::same_as<T, wchar_t>) {
    return static_cast<std::make_unsigned_t<T>>(value);
  } else {
    return value;
  }
}

/// Its members are hidden, but none of them can be a pointer.
template <class T>
concept has_plain_bytes =
    type_shape<T> == shape::bytes && (alignof(T) < alignof(void*) || has_constant_bytes<T>);

template <class Base, class Whole>
concept is_proper_base = std::is_base_of_v<Base, Whole> && !std::same_as<Base, Whole>;

/// It derives from one class, and adds no data.
template <class T>
concept is_just_its_base = aggregate<T> && binding<0>::fits<T, base_probe<T, false>> &&
                           detail::count_initializers<T>() == 1;

/// One that it inherited would leave out the members that it adds.
template <class T>
concept has_rules_key = requires(const T& rules) {
  { detail::owner_of(&T::rules_key) } -> std::same_as<T&>;
  rules.rules_key();
};

/// The arguments of a class template, if they are all numbers, as in `connect_four<7, 6>`.
template <class T>
struct template_numbers {
  static constexpr void for_each(auto /*visit*/) {}
};

template <template <auto...> class Template, auto... Numbers>
  requires(word_key<std::remove_cv_t<decltype(Numbers)>> && ...)
struct template_numbers<Template<Numbers...>> {
  static constexpr void for_each([[maybe_unused]] auto visit) { (visit(Numbers), ...); }
};

/// A view, or a container whose order differs between libraries.
template <class T>
concept has_loose_items =
    iterable<T> && (std::ranges::enable_borrowed_range<T> || requires { typename T::hasher; });

/// A `mutable` member of rules is scratch space or a cache. In a tuple it would be a reference.
template <class Part, class Whole>
inline constexpr bool is_scratch = !std::is_const_v<Part> && !standard_tuple<Whole>;

template <class T, class... Outer>
consteval bool shows_all_data();

template <class Whole, class... Outer>
struct member_judge {
  template <class... Parts>
  auto operator()(Parts&... /*members*/) const -> std::bool_constant<
      ((is_scratch<Parts, Whole> ||
        detail::shows_all_data<std::remove_const_t<Parts>, Whole, Outer...>()) &&
       ...)> {
    return {};
  }
};

/// A base cannot be named, but a brace initializer converts this to it, if that shows all its data.
template <class Whole, class... Outer>
struct base_judge {
  template <class Base>
    requires(is_proper_base<Base, Whole> && detail::shows_all_data<Base, Whole, Outer...>())
  operator Base() const;  // NOLINT(google-explicit-constructor)
};

/// Whether `member_digest` leaves nothing out. `Outer` lists the types that `T` lies in, since a
/// tree holds a vector of trees.
template <class T, class... Outer>
consteval bool shows_all_data() {
  if constexpr (has_rules_key<T>) {
    using key = std::remove_cvref_t<decltype(std::declval<const T&>().rules_key())>;
    return detail::shows_all_data<key, Outer...>();
  } else if constexpr (std::is_empty_v<T> || type_shape<T> == shape::number ||
                       type_shape<T> == shape::real || (std::same_as<T, Outer> || ...)) {
    return true;
  } else if constexpr (is_just_its_base<T> && !has_parts<T>) {
    return requires { T{base_judge<T, Outer...>{}}; };
  } else if constexpr (type_shape<T> == shape::members) {
    return decltype(binding_of<T>::visit(std::declval<const T&>(),
                                         member_judge<T, Outer...>{}))::value;
  } else if constexpr (has_parts<T> || has_loose_items<T>) {
    return detail::shows_all_data<item_of<T>, T, Outer...>();
  } else {
    return has_plain_bytes<T>;
  }
}

/// Takes two hashes of what it is given: one of the values, and one of the form of their types. It
/// passes over what cannot be seen.
class member_digest {
 public:
  digest values;
  digest form;

  template <class T>
  constexpr void add_key(const T& key) {
    note(type_shape<T>);
    if constexpr (type_shape<T> == shape::number) {
      values.add(detail::portable_number(key));
    } else if constexpr (has_parts<T>) {
      add_parts(key, [this](const auto& part) { this->add_key(part); });
    } else {
      add_bytes(key);
    }
  }

  template <class T>
  constexpr void add_rules(const T& rules) {
    if constexpr (has_rules_key<T>) {
      add_rules(rules.rules_key());
    } else if constexpr (is_just_its_base<T> && !has_parts<T>) {
      add_template_numbers<T>();
      static_cast<void>(T{base_reader<T>{this, &rules}});
    } else {
      add_template_numbers<T>();
      add_data(rules);
    }
  }

 private:
  /// As `base_judge`, but it adds the base.
  template <class Whole>
  struct base_reader {
    member_digest* into;
    const Whole* whole;

    template <class Base>
      requires is_proper_base<Base, Whole>
    constexpr operator Base() const {  // NOLINT(google-explicit-constructor)
      const Base& base = *whole;
      into->add_rules(base);
      return base;
    }
  };

  template <class T>
  constexpr void add_template_numbers() {
    template_numbers<T>::for_each([this](auto number) { this->add_key(number); });
  }

  template <class T>
  constexpr void add_data(const T& data) {
    if constexpr (type_shape<T> == shape::number || has_plain_bytes<T>) {
      add_key(data);
    } else if constexpr (type_shape<T> == shape::real) {
      note(shape::real);
      values.add(std::bit_cast<std::uint64_t>(static_cast<double>(data)));
    } else if constexpr (has_parts<T>) {
      note(type_shape<T>);
      add_parts(data, [this]<class Part>(Part& part) {
        if constexpr (!is_scratch<Part, T>) this->add_rules(part);
      });
    } else if constexpr (std::is_empty_v<T>) {
      note(shape::members);
    } else if constexpr (has_loose_items<T>) {
      add_items(data, std::ranges::enable_borrowed_range<T>);
    }
  }

  constexpr void add_items(const auto& items, bool is_ordered) {
    note(shape::list);
    digest all;
    for (const auto& item : items) {
      member_digest one;
      one.add_rules(item);
      if (is_ordered) {
        all.add(one.values.bits);
      } else {
        all.bits += one.values.bits;
      }
    }
    values.add(all.bits);
  }

  /// Items are no part of the form, since their number may vary.
  template <class T>
  constexpr void add_parts(const T& value, auto add_part) {
    const digest before = form;
    detail::for_each_part(value, add_part);
    if (type_shape<T> != shape::members) form = before;
  }

  /// The hidden members are taken to be as wide as the widest. If they are not, the hash differs on
  /// a machine that orders bytes the other way.
  template <class T>
  constexpr void add_bytes(const T& value) {
    form.add(sizeof(T));
    const auto bytes = std::bit_cast<raw_bytes<sizeof(T)>>(value);
    constexpr std::size_t flip = std::endian::native == std::endian::big ? alignof(T) - 1 : 0;
    for (std::size_t at = 0; at < sizeof(T); ++at) values.add(bytes.at[at ^ flip]);
  }

  constexpr void note(shape seen) { form.add(static_cast<int>(seen)); }
};

}  // namespace foregone::detail
