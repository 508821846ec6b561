"""A front end for each source of models, and the registry that finds the right one."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from stationkit.export.frontends.base import Fitted, naming_damage, unsupported
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array


class FrontEnd(Protocol):
    """The functions of a front end's module. `estimators.LastStep` has those for a Pipeline."""

    def owns(self, model: Any) -> bool: ...

    def open_file(self, path: Path, trust_pickle: bool) -> Any | None:
        """The model in the file, or None if the content is another format's."""

    def fitted_inputs(self, model: Any) -> Fitted: ...

    def import_model(
        self, model: Any, fitted: Fitted, X: Array, missing: float | None
    ) -> Source: ...


@dataclass(frozen=True)
class Entry:
    """Enough to rule a front end out without importing its library, which takes seconds."""

    module: str
    classes_from: str  # how the module of a model's class starts
    files_start: tuple[bytes, ...]  # after any white space
    ends_pipelines: bool = False  # whether its module is a LastStep too
    takes_subclasses: bool = False  # whether users write their models as classes of their own

    def may_own(self, model: Any) -> bool:
        classes = type(model).__mro__ if self.takes_subclasses else [type(model)]
        return any(each.__module__.startswith(self.classes_from) for each in classes)

    def load(self) -> FrontEnd:
        return cast(FrontEnd, import_module(f"{__name__}.{self.module}"))


REGISTRY = (
    # On PyTorch, a Keras model is a module too. Any zip file that these two leave is skops's.
    Entry("frameworks.keras", "keras.", (b"PK", b"\x89HDF"), takes_subclasses=True),
    Entry("frameworks.torch", "torch.", (b"PK", b"\x80\x02\x8a"), takes_subclasses=True),
    Entry("scikit", "sklearn.", (b"PK",)),
    Entry("lightgbm", "lightgbm.", (b"tree",), ends_pipelines=True),
    Entry("catboost", "catboost.", (b"CBM1", b"{"), ends_pipelines=True),
    Entry("xgboost", "xgboost.", (b"{",), ends_pipelines=True),
    Entry("tmva", f"{__name__}.tmva", (b"<", b"\x1f\x8b")),
    Entry("onnx", "onnx.", (b"\x08", b"\x12", b":", b"B")),  # its version, maker, graph or opset
)
SUPPORTED = (
    "scikit-learn's linear models, MLPs, SVMs, decision trees, random forests, extra trees and "
    "gradient boosting; XGBoost, LightGBM and CatBoost; TMVA and ONNX files; PyTorch modules; "
    "Keras models"
)


def entry_for(model: Any) -> Entry:
    for entry in REGISTRY:
        if entry.may_own(model) and entry.load().owns(model):
            return entry
    raise unsupported(f"The model {type(model).__name__}", SUPPORTED)


@naming_damage()
def fitted_inputs(model: Any) -> Fitted:
    """What the model recorded of its columns. An unsupported or unfitted model is refused."""
    return entry_for(model).load().fitted_inputs(model)


@naming_damage()
def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    return entry_for(model).load().import_model(model, fitted, X, missing)
