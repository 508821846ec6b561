"""LightGBM and CatBoost files whose answers were stored by the release that wrote them."""

import numpy as np
import pytest

import stationkit
from stationkit import StationkitError
from tests import support


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["cases/*.txt", "cases/*.cbm", "models/*.txt"])
def test_boosters_with_stored_answers(pattern, reference_data, cli, tmp_path):
    folder, _, names = pattern.partition("/")
    paths = list(reference_data(folder).glob(names))
    assert paths
    for path in paths:
        stored = np.load(path.with_suffix(".npz"))
        if "is_linear=1" in path.read_text(errors="ignore"):
            with pytest.raises(StationkitError, match="linear_tree"):
                stationkit.compile(path, stored["calibration"])
            continue
        model = stationkit.compile(path, stored["calibration"])
        expected = stored["expected"].reshape(len(stored["rows"]), -1)
        support.assert_same_branches(model, expected, stored["rows"])
        model.save(tmp_path / path.stem)
        cli("verify", tmp_path / path.stem, "--target", "cortex-m4")
