#!/bin/sh
# For your CI: fails if a bundle's files, results or cost have changed for the worse.
# Run it as: check.sh BUNDLE
set -e
stationkit verify "$1" --target cortex-m4
stationkit measure "$1" --target cortex-m4 --max-flash 8192 --max-ram 512 --max-instructions 2500
stationkit run "$1" --target cortex-m4 --events 2000 --link-errors 0.001
