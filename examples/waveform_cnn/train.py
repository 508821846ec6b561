"""A small PyTorch CNN that tells showers from lone muons, exported as a trigger.

Run it as: python train.py TRAINING.npz CALIBRATION.npz FOLDER
"""

import sys

import numpy as np
import torch
from torch import nn

import stationkit

EPOCHS, BATCH = 4, 64

torch.manual_seed(0)
network = nn.Sequential(
    nn.Conv1d(3, 4, 5, stride=2),
    nn.ReLU(),
    nn.Conv1d(4, 4, 3, stride=2),
    nn.Tanh(),  # bounds the score, however large a shower is
    nn.AdaptiveAvgPool1d(1),
    nn.Flatten(),
    nn.Linear(4, 1),
)

with np.load(sys.argv[1]) as training:
    traces = torch.tensor(training["traces"])  # [stations, 3 PMTs, 120 bins]
    is_shower = torch.tensor(training["shower"], dtype=torch.float32)

optimiser = torch.optim.Adam(network.parameters(), lr=0.02)
for _ in range(EPOCHS):
    for rows in torch.randperm(len(traces)).split(BATCH):
        scores = network(traces[rows])[:, 0]
        optimiser.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(scores, is_shower[rows]).backward()
        optimiser.step()

# The threshold comes from rows that the network was not trained on.
with np.load(sys.argv[2]) as calibration:
    model = stationkit.compile(
        nn.Sequential(network, nn.Sigmoid()),
        calibration["traces"],
        calibration["shower"],
        efficiency=0.98,
        target="cortex-m4",
    )
model.save(sys.argv[3])

(cost,) = model.manifest.costs
print(f"{cost.target}: {cost.flash_bytes} bytes of flash, {cost.instructions:.0f} instructions")
