"""Teaches the Hex network the lessons in a folder, while `hextrain practise` adds to them.

It leaves network.bin there every few seconds, and goes on from its last state when started again.
With no state, it starts from the network.bin in the folder, if there is one.
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F

from model import PLANES, SIDE_LESSONS, UNIT, Network

# The planes of a lesson, as lesson.go and picture.go lay them out.
FREE, SHARE, CHANCE, LESSON_PLANES = 8, PLANES + SIDE_LESSONS, PLANES + SIDE_LESSONS + 1, PLANES + SIDE_LESSONS + 2
# A half turn of the board exchanges each player's two sides.
TURNED = [plane ^ 1 if plane < FREE or PLANES <= plane < PLANES + 4 else plane for plane in range(LESSON_PLANES)]
BATCH = 128


class Lessons:
    """The newest lessons in a folder."""

    def __init__(self, folder, window):
        self.folder, self.window, self.files = folder, window, {}
        self.random = np.random.default_rng()

    def refresh(self):
        kept, count = {}, 0
        for path in sorted(self.folder.glob("*.lessons"), reverse=True):
            if count >= self.window:
                break
            size = int(path.stem.split("-")[1])
            kept[path] = self.files[path] if path in self.files else np.fromfile(path, np.uint8).reshape(-1, size, size, LESSON_PLANES)
            count += len(kept[path])
        self.files = kept

    def pick(self, files, count):
        lengths = np.array([len(file) for file in files])
        return [files[i] for i in self.random.choice(len(files), count, p=lengths / lengths.sum())]

    def batch(self):
        """Positions of one size."""
        shape = self.pick(list(self.files.values()), 1)[0].shape[1:]
        files = self.pick([file for file in self.files.values() if file.shape[1:] == shape], BATCH)
        lessons = np.stack([file[int(at * len(file))] for file, at in zip(files, self.random.random(BATCH))])
        chances = lessons[:, 0, 0, CHANCE] / np.float32(255)
        lessons[::2] = lessons[::2, ::-1, ::-1].take(TURNED, axis=3)
        return torch.from_numpy(lessons), torch.from_numpy(chances)


def losses(network, lessons, chances):
    """The errors on the moves, on the chance, and on the side lessons."""
    cells, odds = network(lessons[..., :PLANES].bfloat16() / UNIT)
    lessons = lessons.flatten(1, 2)
    free, shares = lessons[..., FREE] > 0, lessons[..., SHARE].float().square()
    totals = shares.sum(1, keepdim=True)
    moves = -(shares / totals.clamp(min=1) * cells[..., 0].masked_fill(~free, -1e4).log_softmax(1)).sum(1).mean()
    known = (free & (totals > 0)).unsqueeze(2).float()
    side = F.binary_cross_entropy_with_logits(cells[..., 1:], lessons[..., PLANES:SHARE].float() / 255, known)
    return torch.stack([moves, F.binary_cross_entropy_with_logits(odds, chances), side])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--rate", type=float, nargs=2, default=[3e-3, 3e-3], help="learning rate at the start and at the end")
    parser.add_argument("--window", type=int, default=200_000, help="how many of the newest lessons to use")
    parser.add_argument("--blocks", type=int, default=5, help="residual blocks of the network")
    args = parser.parse_args()
    torch.set_num_threads(1)

    network, weights, state = Network(args.blocks), args.folder / "network.bin", args.folder / "state.pt"
    if weights.exists() and not state.exists():
        network.load_bytes(weights.read_bytes())
    # The running mean of the weights plays better than the weights themselves.
    mean = torch.optim.swa_utils.AveragedModel(network, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(0.99))
    kernels = [layer.weight for layer in network.layers]
    optimisers = [
        torch.optim.Muon(kernels, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([p for p in network.parameters() if all(p is not kernel for kernel in kernels)], weight_decay=0.01),
    ]
    parts = [network, mean, *optimisers]
    if state.exists():
        for part, saved in zip(parts, torch.load(state)):
            part.load_state_dict(saved)

    lessons, importance, began = Lessons(args.folder, args.window), torch.tensor([1, 2.5, 3]), time.time()
    while (progress := (time.time() - began) / (60 * args.minutes)) < 1:
        lessons.refresh()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = args.rate[0] + progress * (args.rate[1] - args.rate[0])
        history = []
        for _ in range(100):
            errors = losses(network, *lessons.batch())
            network.zero_grad()
            (errors @ importance).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3)
            for optimiser in optimisers:
                optimiser.step()
            mean.update_parameters(network)
            history.append(errors.detach())
        print(f"{time.time() - began:.0f} s: moves %.3f, chance %.3f, side lessons %.3f" % tuple(torch.stack(history).mean(0)), flush=True)
        torch.save([part.state_dict() for part in parts], state)
        (args.folder / "network.part").write_bytes(mean.module.to_bytes())
        os.replace(args.folder / "network.part", weights)


if __name__ == "__main__":
    main()
