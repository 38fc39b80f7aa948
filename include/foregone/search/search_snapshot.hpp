// The solver's table and stack, in a form that passes from one constant evaluation to the next.
//
// A compiler keeps every link of a chain, at some 70 bytes a number, so a link cannot afford a copy
// of the whole search. It holds only the entries and frames that it made, and points to the earlier
// links for the rest. Elements past the last one written cost a compiler nothing.
#pragma once

#include <foregone/core/key.hpp>
#include <foregone/search/knowledge.hpp>
#include <foregone/search/proof.hpp>
#include <foregone/search/window_search.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// An element whose constructor does not run until it is assigned.
template <class T>
union vacancy {
  char none;
  T held;
};

template <keyed_game Game, int Links>
struct search_snapshot {
  using key = key_of<Game>;
  using frame = search_frame<position_of<Game>>;

  /// The most fuel for one link.
  static constexpr std::uint32_t most_fuel = 1U << 16U;
  static constexpr std::uint32_t capacity = most_fuel + 8;

  /// The table is a hash table of linked lists. An entry is never changed: a newer one for the same
  /// key goes before it. Its address is its link's number times 2^17, plus its index there.
  struct directory {
    std::uint32_t newest[1U << 15U];
  };
  struct link_list {
    const search_snapshot* at[static_cast<unsigned>(Links) + 1];
  };

  proof<Game> progress;
  std::uint32_t number = 0;
  link_list links{};
  directory lists{};

  std::uint32_t entries = 0;
  key keys[capacity]{};
  knowledge facts[capacity]{};
  std::uint32_t older[capacity]{};

  /// The stack is this link's frames, on top of the first `frames_below` of `below`, and so on.
  std::size_t depth = 0;
  const search_snapshot* below = nullptr;
  std::uint32_t frames_below = 0;
  std::uint32_t frame_count = 0;
  vacancy<frame> frames[capacity]{};

  /// The snapshot after `fuel` more visits.
  [[nodiscard]] constexpr search_snapshot next(const Game& rules, std::uint64_t fuel) const {
    search_snapshot after{.progress = progress,
                          .number = number + 1,
                          .links = links,
                          .lists = lists,
                          .depth = depth,
                          .below = frame_count > 0 ? this : below,
                          .frames_below = frame_count > 0 ? frame_count : frames_below};
    after.links.at[number] = this;
    window_search<Game, search_snapshot> search(rules, after);
    after.progress.advance(rules, search, after, fuel);
    return after;
  }

  [[nodiscard]] constexpr knowledge find(const key& identity) const {
    for (std::uint32_t at = lists.newest[key_traits<key>::hash(identity) >> 49U]; at != 0;) {
      const search_snapshot* const link = at >> 17U == number ? this : links.at[at >> 17U];
      at &= 0x1'ffffU;
      if (key_traits<key>::equal(link->keys[at], identity)) return link->facts[at];
      at = link->older[at];
    }
    return 0;
  }

  constexpr void store(const key& identity, knowledge known) {
    std::uint32_t& newest = lists.newest[key_traits<key>::hash(identity) >> 49U];
    keys[entries] = identity;
    facts[entries] = known;
    older[entries] = newest;
    newest = number << 17U | entries++;
  }

  constexpr void prefetch(const key& /*identity*/) const {}

  [[nodiscard]] constexpr std::size_t size() const { return depth; }

  constexpr void push_back(const frame& f) {
    frames[frame_count++] = {.held = f};
    ++depth;
  }

  [[nodiscard]] constexpr const frame& back() const {
    return frame_count > 0 ? frames[frame_count - 1].held : below->frames[frames_below - 1].held;
  }

  constexpr void pop_back() {
    --depth;
    if (frame_count > 0) {
      --frame_count;
    } else if (--frames_below == 0) {
      frames_below = below->frames_below;
      below = below->below;
    }
  }
};

}  // namespace foregone::detail
