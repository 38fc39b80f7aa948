// The types that several tests of plain structs as keys have in common.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace samples {

struct padded {
  char small;
  int large;
};
struct fields {
  unsigned left : 16, last : 16;
};
struct loose_fields {
  int left : 7;
  bool passed : 1;
  unsigned last : 3;
};
struct owning {
  std::vector<padded> list;
  bool flag = true;
  std::string names[2];
  std::optional<std::vector<int>> maybe;
  loose_fields bits;
};
template <class Member>
struct holding {
  char tag;
  Member member;
};
struct address {
  const int* at;
};

struct board_or_word {
  union {
    std::uint32_t all;
    std::uint8_t cells[4];
  };
};
struct with_gaps {
  unsigned left : 5, : 25, last : 2;
};

/// It has no padding, and the items that it drops stay in its bytes.
struct open_stack {
  char items[3] = {};
  std::uint8_t count = 0;
  void push_back(char item) { items[count++] = item; }
  void pop_back() { --count; }
  [[nodiscard]] const char* begin() const { return items; }
  [[nodiscard]] const char* end() const { return items + count; }
  [[nodiscard]] std::size_t size() const { return count; }
};

/// So has this, whose other members cannot be seen.
template <bool HasEquality>
class closed_stack {
 public:
  void push_back(char item) { items_.push_back(item); }
  void pop_back() { items_.pop_back(); }
  void mark(int given) { mark_ = given; }
  [[nodiscard]] const char* begin() const { return items_.begin(); }
  [[nodiscard]] const char* end() const { return items_.end(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  bool operator==(const closed_stack& other) const
    requires HasEquality
  {
    return std::string(begin(), end()) == std::string(other.begin(), other.end()) &&
           mark_ == other.mark_;
  }

 private:
  open_stack items_;
  int mark_ = 0;
};

}  // namespace samples
