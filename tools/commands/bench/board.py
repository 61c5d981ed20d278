"""The board that is measured. A pass takes only its sleep and its time on the wires."""

from ...rig.simulator import Simulator, micropython_command

HEAP = "480K"  # a Pico's, with objects of twice the size, and room for the simulator


class MeteredSimulator(Simulator):
    def _command(self) -> list[str]:
        code = f"""
from micro.simulator import metered, models, serving
board = metered.MeteredBoard(models.model_named({self.model!a}))
serving.serve(board, {str(self.disk)!a}, {self.seed}, pass_us=0)
"""
        return micropython_command(code, HEAP)
