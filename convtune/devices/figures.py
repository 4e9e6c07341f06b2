"""What a file may say of a device. The upper limit keeps the model's products of figures finite."""

from typing import Annotated

from convtune.util.schema import expecting

Count = Annotated[int, expecting("a positive whole number", gt=0, lt=10**7)]
Figure = Annotated[float, expecting("a positive number", gt=0, lt=10**7)]
Names = Annotated[tuple[str, ...], expecting("a list of names")]
