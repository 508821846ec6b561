#!/bin/sh
# From simulated traces to a trigger on the emulated station. It writes into the current folder.
# It needs PyTorch: pip install torch onnxscript
set -e

simulate="stationkit simulate muon --traces --lone-muon-share 0.5"
$simulate -n 6000 --seed 1 -o training.npz
$simulate -n 4000 --seed 2 -o calibration.npz
$simulate -n 500 --seed 3 -o events.npz

python "$(dirname "$0")/train.py" training.npz calibration.npz showers
stationkit verify showers --target cortex-m4
stationkit run showers --data events.npz --label shower --target cortex-m4
