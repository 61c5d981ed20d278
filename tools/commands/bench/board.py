"""The benchmark's simulated board, on which only sleeps and bus transfers take time."""

from ...autoplay.simulator import Simulator, micropython_command

HEAP = "480K"  # a Pico's, with objects of twice the size, and room for the simulator


class MeteredSimulator(Simulator):
    def _command(self) -> list[str]:
        code = f"""
from micro.simulator import metered, models, server
board = metered.MeteredBoard(models.model_named({self.model!a}))
server.serve(board, {str(self.disk)!a}, {self.seed}, pass_us=0)
"""
        return micropython_command(code, HEAP)
