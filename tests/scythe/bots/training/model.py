"""The network as it learns. A number is read as a row of ramps, so that near values learn together."""

import torch
from torch import nn

from tabletop.scythe.bots.network.layout import OWN, PUBLIC
from tabletop.scythe.bots.network.network import LEAD_UNIT, NARROW, WIDE, Weights


def _ramps(one):
    """For each ramp of an input: where it starts, its length, its height, and the last value that it counts for."""
    if not one.step:
        return [(value - 1, 1, 1, value) for value in range(one.most + 1)]
    ramps = [(start, one.step, 1, one.most) for start in range(0, one.most, one.step)]
    # One slope over the whole range carries what is learnt to values that are seldom seen.
    return [*ramps, (0, one.most, 3, one.most)] if len(ramps) > 3 else ramps


class Reader(nn.Module):
    def __init__(self, inputs, width):
        super().__init__()
        ramps = [(index, *ramp) for index, one in enumerate(inputs) for ramp in _ramps(one)]
        self.inputs, (self.source, *shapes) = inputs, torch.tensor(ramps).T
        self.start, self.length, height, self.last = (one.short()[:, None] for one in shapes)
        self.slope = height / self.length
        # Inputs that hover about zero learn faster, and most hover about a third of their range.
        usual = [[(one.most + 1) // 3 if one.step and one.most > 3 else -1 for one in inputs]]
        self.usual = self._climbed(torch.tensor(usual))
        self.weight = nn.Parameter(0.03 * torch.randn(len(ramps), width))
        self.bias = nn.Parameter(torch.full((width,), 0.1))

    def _climbed(self, rows):
        values = rows.numpy().T.astype("i2", order="C")[self.source.numpy()]
        counts = values <= self.last.numpy()
        values -= self.start.numpy()
        values *= counts
        return torch.from_numpy(values.clip(0, self.length.numpy(), values).astype("f4")).T

    def forward(self, rows):
        # Short floats make the one large product several times as fast, and hold these whole numbers exactly.
        weight = self.weight * self.slope
        return (self._climbed(rows).bfloat16() @ weight.bfloat16()).float() + (self.bias - self.usual @ weight)

    @torch.no_grad()
    def table(self):
        """What each value of each input adds. The first input's rows carry the bias."""
        values = torch.arange(max(one.most for one in self.inputs) + 1)
        climbed = self._climbed(values[:, None].expand(-1, len(self.inputs))) - self.usual
        weight, own = self.weight * self.slope, (self.source == index for index in range(len(self.inputs)))
        rows = [climbed[: one.most + 1, its] @ weight[its] for one, its in zip(self.inputs, own, strict=True)]
        return torch.cat([rows[0] + self.bias, *rows[1:]])


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.own, self.rival = Reader(OWN, WIDE), Reader(PUBLIC, NARROW)
        self.pooled = nn.Linear(2 * NARROW, WIDE, bias=False)
        self.second, self.last = nn.Linear(WIDE, NARROW), nn.Linear(NARROW, 2, bias=False)

    def loss(self, samples):
        own = torch.from_numpy(samples["own"][:, : len(OWN)].copy())
        rivals = torch.from_numpy(samples["rivals"][:, :, : len(PUBLIC)].copy())
        count = own[:, [one.name for one in OWN].index("rivals"), None]
        present = torch.arange(6) < count
        results = torch.zeros(len(own), 6, NARROW).index_put((present,), self.rival(rivals[present]).relu())
        first = self.own(own) + self.pooled(torch.cat([results.amax(1), results.sum(1) / count], 1))
        odds, lead = self.last(self.second(first.relu()).relu()).T
        won, led = torch.from_numpy(samples["target"].copy()).T
        missed = nn.functional.huber_loss(lead, led / LEAD_UNIT, delta=1.0)
        return 2 * missed + 0.7 * nn.functional.binary_cross_entropy_with_logits(odds, won.clamp(0, 1)), missed

    def weights(self):
        second = torch.cat([self.second.weight.T, self.second.bias[None]])
        parts = self.own.table(), self.rival.table(), self.pooled.weight.T, second, self.last.weight
        return Weights(*(part.detach().numpy() for part in parts))
