"""Draws the README's picture from the lines that `models.py --frozen --json` printed:

python benchmarks/picture.py docs/speed.jsonl > docs/speed.svg
"""

import json
import math
import sys
from pathlib import Path

NAMES = {
    "resnet18": "ResNet-18",
    "resnet50": "ResNet-50",
    "vgg16": "VGG-16",
    "unet": "U-Net",
    "unet3d": "3-D U-Net",
    "yolo": "YOLO-style detector",
    "convnext_t": "ConvNeXt-T",
    "efficientnet_b0": "EfficientNet-B0",
    "mobilenet_v2": "MobileNetV2",
    "mobilenet_v3": "MobileNetV3",
}
COLOURS = {"ONNX Runtime": "#0072b2", "OpenVINO": "#e69f00"}
WIDTH, LEFT, TOP, BAR, ROW = 720, 150, 62, 12, 32  # in pixels


def text(x, y, words, anchor="start", size=13):
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{words}</text>'


def bar(x, y, width, colour):
    return f'<rect x="{x}" y="{y}" width="{width:.0f}" height="{BAR}" fill="{colour}"/>'


def elements(speedups):
    most = math.ceil(2 * max(speedup[engine] for speedup in speedups.values() for engine in COLOURS)) / 2
    unit, bottom = (WIDTH - LEFT - 40) / most, TOP + ROW * len(speedups)
    yield '<rect width="100%" height="100%" fill="white"/>'
    yield text(12, 22, "How many times faster a frozen model runs: float32, batch 1, two CPU cores", size=15)
    for place, (engine, colour) in enumerate(COLOURS.items()):
        yield bar(LEFT + 180 * place, 34, BAR, colour)
        yield text(LEFT + 180 * place + 18, 45, f"than {engine}")
    for row, (model, speedup) in enumerate(speedups.items()):
        top = TOP + ROW * row
        yield text(LEFT - 8, top + BAR + 4, NAMES[model], "end")
        for place, (engine, colour) in enumerate(COLOURS.items()):
            yield bar(LEFT, top + BAR * place, unit * speedup[engine], colour)
            yield text(LEFT + unit * speedup[engine] + 4, top + BAR * place + 10, f"{speedup[engine]:.2f}x", size=11)
    yield f'<path d="M{LEFT + unit:.0f} {TOP - 6}V{bottom}" stroke="black" stroke-dasharray="4"/>'
    yield text(LEFT + unit, bottom + 14, "the same speed", "middle", 11)


def main(path):
    results = [json.loads(line) for line in Path(path).read_text().splitlines()]
    measured = {result["model"]: result["speedup"] for result in results if result["batch"] == 1}
    speedups = {model: measured[model] for model in NAMES if model in measured}
    size = f'width="{WIDTH}" height="{TOP + ROW * len(speedups) + 24}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">')
    print(*elements(speedups), "</svg>", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
