"""Writes a CPU's plan as a C file that drops into a program."""

from convtune.backends.cpu.backend import is_worth_a_team
from convtune.commands.standalone.batches import Batches
from convtune.commands.standalone.host import HostCode, template
from convtune.devices import Cpu
from convtune.kernels.config import Config
from convtune.kernels.plan import Launch
from convtune.kernels.source import text_of
from convtune.problem import Problem


def c_file(problem: Problem, device: Cpu, config: Config, name: str, description: str) -> str:
    host = _OnCpu(name, Batches(problem, device, config), device)
    source = f"{host.plan.source}\n{text_of('cpu/include/runner.h')}"
    parts = {"usage": host.usage(), "source": source, "host": host.functions()}
    return template("file.c.in").substitute(parts, name=name, description=description)


class _OnCpu(HostCode):
    element, status, success, bad_batch = "float", "int", "0", "-1"
    allocation = "void* workspace = malloc({});"

    def __init__(self, name: str, batches: Batches, device: Cpu) -> None:
        super().__init__(name, batches)
        self._device = device
        if scratch := max(launch.shared_bytes for launch in self.plan.launches):
            self.scratch_bytes = f"{scratch} * most_threads()"

    def buffer(self, name: str) -> str:
        return f"(float*){name}"

    def statements(self, index: int, launch: Launch) -> list[str]:
        launches = self.launches(index)
        tasks = self.batches.expression(f"{launch.kernel}_tasks", (sized.grid[0] for sized in launches))
        by_batch = zip(self.batches.plans, launches, strict=True)
        least = next((batch for batch, sized in by_batch if is_worth_a_team(sized, self._device.threads)), None)
        threads = {None: "1", 1: "team_size()"}.get(least, f"batch < {least} ? 1 : team_size()")
        kernel, scratches = launch.kernel, "scratches" if launch.shared_bytes else "NULL"
        fields = (f"{kernel}_p.{name} = {self.argument(index, at)};" for at, name in enumerate(launch.fields))
        return [
            f"{kernel}_parameters {kernel}_p;",
            *fields,
            f"const Launch {kernel}_launch = {{{kernel}, {tasks}, 0, true}};",
            f"run_launches(&{kernel}_launch, {threads}, 1, &{kernel}_p, {scratches});",
        ]
