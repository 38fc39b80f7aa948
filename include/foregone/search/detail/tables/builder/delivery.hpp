// Acting on the targets of some batches, with each position left to one thread.
#pragma once

#include <foregone/search/detail/tables/builder/rounds.hpp>
#include <foregone/search/detail/tables/storage/number_array.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

// Here a target is an address times `Scale`, plus a remainder.

/// Sends the `targets` of a batch to their ranks, with the items of some other `columns`.
template <std::uint64_t Scale>
constexpr bool send_to_targets(auto& team, work_batch& each, auto&... columns) {
  const auto address = [](std::uint64_t target) { return target / Scale; };
  return team.send(each.limits, address, each.targets, columns...);
}

/// Calls `act(number, index)` for each of the `targets` of the first `count` batches, where `act`
/// is `action(batch, part)`. It begins with that number of `first_read`. It may add to the `notes`
/// of `part`, which is a batch for its thread. Gives the number of parts, or 0 if the work must
/// stop.
template <std::uint64_t Scale, class Team>
constexpr std::size_t deliver(rounds<Team>& work, std::size_t count, number_span first_read,
                              const auto& action) {
  std::size_t total = 0;
  for (std::size_t i = 0; i < count; ++i) total += work.batches[i].targets.size();
  // Each part reads all the targets, so more than a few would gain nothing.
  const std::size_t most = detail::held_between(1, work.team.threads(), count < 8 ? count : 8);
  const std::size_t parts = std::bit_floor(detail::held_between(1, total / 128, most));

  const auto task = [&work, &action, count, parts, first_read](work_batch& part,
                                                               std::size_t /*thread*/) {
    const number_span touched = first_read;
    const std::uint64_t scale = Scale * work.team.ranks();
    constexpr std::size_t ahead = 16;
    part.notes.truncate(0);
    for (std::size_t i = 0; i < count; ++i) {
      const work_batch& each = work.batches[i];
      const std::uint64_t* const targets = each.targets.data();
      const std::size_t size = each.targets.size();
      if (!part.limits.reserve(part.notes, part.notes.size() + size)) return false;
      std::size_t found = size;
      const std::size_t* own = nullptr;
      if (parts > 1) {
        if (!part.limits.reserve(part.missing, size + 1)) return false;
        std::size_t* const chosen = part.missing.data();
        found = 0;
        for (std::size_t j = 0, share = part.index; j < size; ++j) {
          chosen[found] = j;
          found += (targets[j] / scale / 1024 & (parts - 1)) == share ? 1U : 0U;
        }
        own = chosen;
      }
      const auto act = action(each, part);
      for (std::size_t j = 0; j < found; ++j) {
        if (j + ahead < found)
          touched.prefetch(targets[own == nullptr ? j + ahead : own[j + ahead]] / scale);
        const std::size_t index = own == nullptr ? j : own[j];
        act(targets[index] / scale, index);
      }
    }
    return true;
  };
  return work.share(parts, task) ? parts : 0;
}

}  // namespace foregone::detail
