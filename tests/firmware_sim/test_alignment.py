"""An access that a chip would trap fails in the emulator too."""

import shutil
from dataclasses import replace

import pytest

from stationkit.firmware_sim import bench
from stationkit.firmware_sim.station import Station
from stationkit.runtime.errors import CheckFailedError
from tests.firmware_sim.test_station import boot, shipped, stream

# The offset is odd for the last row alone, so that a check of the first few would miss it.
SPOILT_ENTRY = """
int muon_lr_predict(const float *x, float *y)
{
    volatile uint32_t room[2] = {0, 0};
    volatile uint32_t offset = sk_load(x) == 0;
    volatile %s *at = (volatile void *)((volatile char *)room + offset);
    %s;
    return sound_predict(x, y);
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "width", "access"),
    [
        ("cortex-m0plus", "uint32_t", "(void)*at"),
        ("cortex-m0plus", "uint16_t", "*at = 1"),
        ("cortex-a9", "uint32_t", "(void)*at"),
        ("cortex-a9", "uint16_t", "*at = 1"),
        ("rv32imc", "uint16_t", "(void)*at"),
        ("ppc403", "uint32_t", "*at = 1"),
    ],
)
def test_one_unaligned_access_fails_the_run(target, width, access, tmp_path):
    job = shipped("muon-lr", target)
    job = replace(job, c_folder=shutil.copytree(job.c_folder, tmp_path / "c"))
    source = job.c_folder / "muon_lr.c"
    sound = source.read_text().replace("int muon_lr_predict(", "static int sound_predict(")
    source.write_text(sound.replace("= muon_lr_predict(", "= sound_predict("))
    with source.open("a") as file:
        file.write(SPOILT_ENTRY % (width, access))
    rows = job.bundle.golden.held_out.copy()
    bench.results(job, rows)
    rows[-1, 0] = 0
    with pytest.raises(CheckFailedError, match="unaligned access"):
        bench.results(job, rows)


@pytest.mark.parametrize(
    ("target", "cc"),
    [("cortex-a9", None), ("ppc403", None), ("rv32imc", None), ("cortex-a9", "arm-none-eabi-gcc")],
)
def test_the_station_makes_none(target, cc, tool):
    job, other = shipped("muon-lr", target, cc and tool(cc)), shipped("muon-dt").bundle
    station = Station(boot(job))
    assert stream(station, job.bundle, job.bundle.golden.inputs[-50:]).processed == 50
    station.update(other.skm)
    assert stream(station, other, other.golden.inputs[-50:]).processed == 50
