# Without exceptions, an error prints the message that the `try_` form returns, and aborts.
source "$(dirname "$0")/../support/cli.sh"
ulimit -c 0
run
expect_equal "the status of SIGABRT" 134 "$status"
expect_true "the try_ form gave a message" test -n "$out"
expect_equal "the message" "$out" "${err%%$'\n'*}"
