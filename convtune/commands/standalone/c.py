"""Writes a CPU's plan as a C file that drops into a program."""

from dataclasses import replace

from convtune.backends.cpu.backend import is_worth_a_team
from convtune.commands.standalone.host import HostCode
from convtune.commands.standalone.sizes import Sizes, template
from convtune.devices import Cpu
from convtune.kernels.plan import Launch
from convtune.kernels.source import text_of
from convtune.util.expressions import Size


def c_file(sizes: Sizes, device: Cpu, name: str, description: str) -> str:
    host = _OnCpu(name, sizes, device)
    source = f"{host.plan.source}\n{text_of('cpu/include/runner.h')}"
    parts = {"usage": host.usage(), "source": source, "host": host.functions()}
    return template("file.c.in").substitute(parts, name=name, description=description)


class _OnCpu(HostCode):
    element, status, success, refusal = "float", "int", "0", "-1"
    allocation = "void* workspace = malloc({});"

    def __init__(self, name: str, sizes: Sizes, device: Cpu) -> None:
        super().__init__(name, sizes)
        self._device = device
        if scratch := max(launch.shared_bytes for launch in self.plan.launches):
            self.scratch_bytes = f"{scratch} * most_threads()"

    def buffer(self, name: str) -> str:
        return f"(float*){name}"

    def statements(self, index: int, launch: Launch) -> list[str]:
        tasks = self.sizes.number(f"{launch.kernel}_tasks", lambda plan: plan.launches[index].grid[0])
        threads = self.sizes.if_worth_a_team(index, self._is_worth_a_team, "team_size()")
        kernel, scratches = launch.kernel, "scratches" if launch.shared_bytes else "NULL"
        fields = (f"{kernel}_p.{name} = {self.argument(index, at)};" for at, name in enumerate(launch.fields))
        return [
            f"{kernel}_parameters {kernel}_p;",
            *fields,
            f"const Launch {kernel}_launch = {{{kernel}, {tasks}, 0, true}};",
            f"run_launches(&{kernel}_launch, {threads}, 1, &{kernel}_p, {scratches});",
        ]

    def _is_worth_a_team(self, launch: Launch) -> Size:
        """The number of tasks is tested apart from the work, since `and` cannot take an Expression."""
        return (launch.grid[0] > 1) & is_worth_a_team(replace(launch, grid=(2, 1, 1)), self._device.threads)
