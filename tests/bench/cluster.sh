#!/usr/bin/env bash
# Tables on 1 to 8 ranks of this machine. The times mean little once the ranks outnumber the cores.
set -euo pipefail
if [[ ! -x $FOREGONE_BENCH_DIR/ranks ]]; then
  echo "MPI was not found."
  exit 0
fi
for game in chase_11 four_5x4; do
  for ranks in 1 2 3 4 8; do mpiexec -n $ranks "$FOREGONE_BENCH_DIR/ranks" $game; done
done
