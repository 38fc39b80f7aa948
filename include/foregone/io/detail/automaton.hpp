// Building the automaton of a baked table, whose layout `baked_data` gives.
#pragma once

#include <foregone/core/detail/hash_map.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace foregone::detail {

/// Words are added in sorted order, so a node is whole once a word has left it. It is then written,
/// unless an equal one has been. This is the method of Daciuk, Mihov, Watson and Watson (2000).
/// It is a template only so that a file that bakes nothing does not compile its containers.
template <std::unsigned_integral Edge>
class automaton {
 public:
  explicit automaton(budget& limits) : limits_(&limits) {}

  std::string bytes;

  /// These two are false if the limits do not allow it. The `ending` is a list of numbers.
  [[nodiscard]] bool add(std::string_view word, const auto& ending) {
    std::size_t shared = 0;
    while (shared < last_.size() && last_[shared] == word[shared]) ++shared;
    close_after(shared);
    last_ = word;
    open_.resize(word.size() + 1);
    open_.back().assign(ending.begin(), ending.end());
    open_.back().push_back(UINT64_MAX);  // No edge looks like this.
    return fits_ && limits_->spend();
  }

  [[nodiscard]] bool finish(std::uint32_t& root) {
    close_after(0);
    root = place(open_.front());
    return fits_;
  }

 private:
  /// An edge is 16 times the place of the next node, plus its letter.
  using node = std::vector<Edge>;

  void close_after(std::size_t letters) {
    for (; open_.size() > letters + 1; open_.pop_back()) {
      const std::size_t before = open_.size() - 2;
      open_[before].push_back(16 * std::uint64_t{place(open_.back())} +
                              static_cast<std::uint64_t>(last_[before]));
    }
  }

  std::uint32_t place(const node& whole) {
    if (const std::uint32_t* const known = written_.find(whole)) return *known;
    const auto here = static_cast<std::uint32_t>(bytes.size());
    fits_ = fits_ && written_.reserve(1, *limits_) && limits_->take(detail::owned_bytes(whole)) &&
            limits_->take(bytes.size() < UINT32_MAX / 2 ? 10 * whole.size() : SIZE_MAX);
    if (!fits_) return 0;
    written_.insert(whole, here);
    if (whole.back() == UINT64_MAX) {
      for (std::size_t i = 0; i + 1 < whole.size(); ++i) write(whole[i]);
    } else {
      for (const std::uint64_t& edge : whole) {
        write(32 * (here - edge / 16) + (&edge == &whole.back() ? 16 : 0) + edge % 16);
      }
    }
    return here;
  }

  void write(std::uint64_t number) {
    for (; number >= 128; number /= 128) bytes += static_cast<char>(number % 128 + 128);
    bytes += static_cast<char>(number);
  }

  budget* limits_;
  std::string last_;
  std::vector<node> open_;  // the nodes along the last word
  hash_map<node, std::uint32_t> written_;
  bool fits_ = true;
};

}  // namespace foregone::detail
