// The standard form of a vector type: an array, with the operators that the kernel uses.
#pragma once

#include <cstddef>

namespace foregone::detail {

template <class Lane, std::size_t Count>
class plain_lanes {
 public:
  plain_lanes() = default;

  /// A number beside a vector stands for one in each lane.
  plain_lanes(Lane each) {  // NOLINT(google-explicit-constructor)
    for (Lane& lane : at_) lane = each;
  }

  Lane& operator[](std::size_t index) { return at_[index]; }
  Lane operator[](std::size_t index) const { return at_[index]; }

  friend plain_lanes operator|(const plain_lanes& a, const plain_lanes& b) {
    return made([&](std::size_t i) { return a.at_[i] | b.at_[i]; });
  }
  friend plain_lanes operator&(const plain_lanes& a, const plain_lanes& b) {
    return made([&](std::size_t i) { return a.at_[i] & b.at_[i]; });
  }
  friend plain_lanes operator^(const plain_lanes& a, const plain_lanes& b) {
    return made([&](std::size_t i) { return a.at_[i] ^ b.at_[i]; });
  }
  friend plain_lanes operator-(const plain_lanes& a, const plain_lanes& b) {
    return made([&](std::size_t i) { return a.at_[i] - b.at_[i]; });
  }
  plain_lanes operator~() const {
    return made([&](std::size_t i) { return ~at_[i]; });
  }
  plain_lanes operator<<(unsigned bits) const {
    return made([&](std::size_t i) { return at_[i] << bits; });
  }
  plain_lanes operator>>(unsigned bits) const {
    return made([&](std::size_t i) { return at_[i] >> bits; });
  }

  plain_lanes& operator|=(const plain_lanes& other) { return *this = *this | other; }
  plain_lanes& operator&=(const plain_lanes& other) { return *this = *this & other; }
  plain_lanes& operator^=(const plain_lanes& other) { return *this = *this ^ other; }

 private:
  static plain_lanes made(auto lane_at) {
    plain_lanes all;
    for (std::size_t i = 0; i < Count; ++i) all.at_[i] = static_cast<Lane>(lane_at(i));
    return all;
  }

  Lane at_[Count];
};

template <class Lane, std::size_t Count, class... Index>
plain_lanes<Lane, sizeof...(Index)> shuffled(const plain_lanes<Lane, Count>& a,
                                             const plain_lanes<Lane, Count>& b, Index... indices) {
  plain_lanes<Lane, sizeof...(Index)> all;
  std::size_t next = 0;
  const std::size_t picked[] = {static_cast<std::size_t>(indices)...};
  for (const std::size_t i : picked) {
    all[next++] = i < Count ? a[i] : b[i - Count];
  }
  return all;
}

}  // namespace foregone::detail
