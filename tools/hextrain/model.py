"""The network of internal/engine/hex/network, for PyTorch, and its weights file."""

import io

import torch
from torch import nn
from torch.nn import functional as F

PLANES, CHANNELS, UNIT, WEIGHT_ONE = 16, 32, 256, 1 << 12
# A cell and its six neighbours are a 3×3 square without its first and last corners.
TAPS = 7
# Besides a move's score, a cell has four connections and two currents to learn.
SIDE_LESSONS = 6
HEADER = b"HEXN\x01"


class Layer(nn.Module):
    def __init__(self, inputs, gain):
        super().__init__()
        self.weight = nn.Parameter(torch.randn(CHANNELS, TAPS * inputs) * gain * (2 / (TAPS * inputs)) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(CHANNELS))

    def by_tap(self):
        return self.weight.view(CHANNELS, TAPS, -1)

    def forward(self, x):
        square = F.pad(self.by_tap(), (0, 0, 1, 1)).view(CHANNELS, 3, 3, -1).permute(0, 3, 1, 2)
        return F.conv2d(x, square, self.bias, padding=1)


class Network(nn.Module):
    def __init__(self, blocks):
        super().__init__()
        # A block's second layer starts at zero, so a deep network starts as a shallow one.
        self.layers = nn.ModuleList([Layer(PLANES, 1)] + [Layer(CHANNELS, gain) for _ in range(blocks) for gain in (1, 0)])
        self.cell = nn.Linear(CHANNELS, 1 + SIDE_LESSONS)
        self.hidden = nn.Linear(2 * CHANNELS, CHANNELS)
        self.chance = nn.Linear(CHANNELS, 1)

    def forward(self, pictures):
        """Takes (positions, rows, columns, planes); gives each cell's outputs, and the mover's log odds."""
        with torch.autocast("cpu", torch.bfloat16):
            x = self.layers[0](pictures.permute(0, 3, 1, 2)).relu_()
            for first, second in zip(self.layers[1::2], self.layers[2::2]):
                x = second(first(x).relu_()).add_(x).relu_()
            greatest = F.max_pool2d(x, x.shape[2:]).flatten(1)
            x = x.permute(0, 2, 3, 1).flatten(1, 2)
            cells = self.cell(x)
        summary = torch.cat([x.mean(1).float(), greatest.float()], 1)
        return cells.float(), self.chance(self.hidden(summary).relu()).squeeze(1)

    @torch.no_grad()
    def to_bytes(self):
        def whole(numbers, one, kind):
            limit = torch.iinfo(kind).max
            return (numbers.double() * one).round().clamp(-limit, limit).to(kind)

        parts = [whole(self.cell.weight[0], WEIGHT_ONE, torch.int32)]
        parts += [self.hidden.weight, self.hidden.bias, self.chance.weight, self.chance.bias]
        for layer in self.layers:
            weights = layer.by_tap()
            weights = F.pad(weights, (0, CHANNELS - weights.shape[2]))
            weights = weights.view(2, CHANNELS // 2, TAPS, CHANNELS // 2, 2).permute(0, 2, 3, 1, 4)
            # Half a step more turns the engine's shift into rounding.
            parts += [whole(weights, WEIGHT_ONE, torch.int16), whole(layer.bias + 0.5 / UNIT, UNIT * WEIGHT_ONE, torch.int32)]
        return HEADER + b"".join(part.detach().contiguous().numpy().tobytes() for part in parts)

    @torch.no_grad()
    def load_bytes(self, data):
        """Undoes to_bytes. The file has nothing of the side lessons, which are learnt anew."""
        file = io.BytesIO(data.removeprefix(HEADER))

        def read(kind, count):
            return torch.frombuffer(bytearray(file.read(count * kind.itemsize)), dtype=kind)

        self.cell.weight.zero_()
        self.cell.weight[0] = read(torch.int32, CHANNELS) / WEIGHT_ONE
        for part in self.hidden.weight, self.hidden.bias, self.chance.weight, self.chance.bias:
            part.copy_(read(torch.float32, part.numel()).view_as(part))
        for layer in self.layers:
            weights = read(torch.int16, CHANNELS * TAPS * CHANNELS).view(2, TAPS, CHANNELS // 2, CHANNELS // 2, 2)
            weights = weights.permute(0, 3, 1, 2, 4).reshape(CHANNELS, TAPS, CHANNELS)
            layer.by_tap().copy_(weights[..., : layer.by_tap().shape[2]] / WEIGHT_ONE)
            layer.bias.copy_(read(torch.int32, CHANNELS) / (UNIT * WEIGHT_ONE) - 0.5 / UNIT)
        if self.to_bytes() != data:
            raise ValueError("not the weights of a network with this many blocks")
