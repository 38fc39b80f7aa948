// Built with -fno-exceptions: a `try_` function returns the error, and the plain one aborts.
#include <foregone/foregone.hpp>

#include <cstdio>
#include <string_view>

int main() {
  using game = foregone::mnk<3, 3, 3>;
  const auto board = game::try_parse("XXX/OOO/...");
  if (board.has_value()) return 1;
  const std::string_view message = board.error().message();
  std::printf("foregone: %.*s\n", static_cast<int>(message.size()), message.data());
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(game::parse("XXX/OOO/..."));
}
