"""Counts the launches of frozen float16 models on a GPU, and the bytes that they move. It needs no card.

Ours are counted from the plans that the tables and the cost model give. Each of PyTorch's operators counts as one
launch, unless it only makes a view. A launch is taken to move each of its tensors once. The input is channels last.
"""

import math
from collections import Counter

import click
import torch
from torch_models import MODELS, random_model

import convtune.torch
from convtune.devices import find_card
from convtune.graph.program import program_of, why_left_to_the_host
from convtune.runtime import selector
from convtune.torch.freezing.graphs import facts_of, is_aten
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.freezing.programs import Partition


def traffic(frozen, card, batch):
    """The model was frozen for one image, and the first axis of each tensor but the constants is the batch."""

    def at_batch(example):
        return example._replace(dims=(batch, *example.dims[1:])) if isinstance(example, TensorSpec) else example

    def bytes_of(node):
        if (constant := graph.constant(node)) is not None:
            return constant.nbytes
        spec = at_batch(facts_of(node).example)
        return math.prod(spec.dims) * spec.dtype.itemsize if isinstance(spec, TensorSpec) else 0

    graph, counts = frozen._graphs[0].optimised().graph, Counter()
    for node in graph.fx.nodes:
        if isinstance(partition := getattr(node.target, "__self__", None), Partition):
            counts.update(_region_traffic(partition.fused_for(list(map(at_batch, partition.examples))), card))
        elif is_aten(node) and bytes_of(node) and (node.target._schema.is_mutable or not facts_of(node).is_alias):
            counts.update(pytorch_launches=1, bytes=sum(map(bytes_of, [node, *node.all_input_nodes])))
    return counts


def _region_traffic(graph, card):
    for node in graph.nodes:
        if reason := why_left_to_the_host(node, graph, card):
            raise click.ClickException(f"a region that is split cannot be counted, and {node.name} splits it: {reason}")
    problems = {node: graph.problem_of(node) for node in graph.convolutions()}
    choices = {node: selector.current.choose(problem, card, frozen=True) for node, problem in problems.items()}
    counts = Counter(layers=len(choices), entries=sum(choice.origin == "table" for choice in choices.values()))
    for stage in program_of(graph, choices, card).stages:
        extents = stage.plan.operands | stage.plan.workspace
        for launch in (launch for launch in stage.plan.launches if not launch.prepares):
            names = {getattr(argument, "tensor", argument) for argument in launch.arguments}
            counts.update(own_launches=1, bytes=sum(extents[name].bytes for name in names & extents.keys()))
    return counts


def in_words(counts):
    ours, theirs = counts["own_launches"], counts["pytorch_launches"]
    return (
        f"{ours + theirs} launches, {theirs} of them PyTorch's, which move {counts['bytes'] / 1e9:.2f} GB; "
        f"a table has {counts['entries']} of the {counts['layers']} layers"
    )


@click.command(help=__doc__)
@click.option("--model", "names", multiple=True, type=click.Choice(list(MODELS)), default=("resnet50", "mobilenet_v2"))
@click.option("--batch", type=click.IntRange(1), default=32, show_default=True)
@click.option("--device", default="h100", show_default=True)
def main(names, batch, device):
    for name in names:
        frozen = convtune.torch.freeze(random_model(name).half(), torch.randn(1, *MODELS[name].input).half())
        print(f"{name}, batch {batch}, on {device}: {in_words(traffic(frozen, find_card(device), batch))}", flush=True)


if __name__ == "__main__":
    main()
