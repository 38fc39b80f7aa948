// Choosing the store that holds a game's positions in the least memory.
#pragma once

#include <foregone/search/detail/tables/storage/position_store.hpp>

// cmake/single_header.py leaves this out of a short program, whose positions are then held whole.
#if !defined(FOREGONE_DETAIL_NO_PACKING)
#include <foregone/search/detail/tables/storage/packed_keys.hpp>
#endif

#include <type_traits>
#include <utility>

namespace foregone::detail {

/// What the rules tell positions apart by: their `key`, or else the position.
template <keyed_rules Game>
consteval auto type_of_key() {
  if constexpr (has_key<Game>) {
    using result =
        decltype(std::declval<const Game&>().key(std::declval<const position_of<Game>&>()));
    return untied<std::remove_cvref_t<result>>{};
  } else {
    return std::type_identity<position_of<Game>>{};
  }
}

template <keyed_rules Game>
struct store_choice {
  using position = position_of<Game>;
  using named = typename decltype(detail::type_of_key<Game>())::type;
  using key = std::conditional_t<storage_of<named>::packs, named, key_of<Game>>;

  /// A position that needs a `key`, and cannot be packed, may be too large to keep them all.
  static constexpr positions_are where() {
    if (!has_key<Game>)
      return std::is_same_v<key, position> ? positions_are::the_keys : positions_are::beside;
    const bool is_heavy = storage_of<int>::packs && !storage_of<position>::packs;
    return is_heavy ? positions_are::forgotten : positions_are::beside;
  }
};

template <keyed_rules Game, positions_are Where = store_choice<Game>::where()>
using packed_positions = position_store<
    Game, typename storage_of<typename store_choice<Game>::key>::keys,
    std::conditional_t<Where == positions_are::beside, typename storage_of<position_of<Game>>::list,
                       whole_list<position_of<Game>>>,
    Where>;

}  // namespace foregone::detail
