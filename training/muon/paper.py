"""The muon paper's grids, chosen settings and results, to repeat and to stand beside ours."""

from typing import Any

from stationkit.training.muon.recipes import BY_MRMR, BY_XGBOOST

CITATION = (
    "A Comparative Analysis of Machine Learning Techniques for Muon Count in UHECR Extensive "
    "Air-Showers"
)
FAMILY_NAMES = {"lr": "LR", "dt": "DT", "rf": "RF", "xgb": "XGBoost", "svr": "SVR", "mlp": "MLP"}
SELECTIONS = {"XGBoost": BY_XGBOOST, "mRMR": BY_MRMR}
N_ROWS, N_OTHER_MODEL_ROWS, N_FOLDS = 80_089, 165_582, 100

_SVR_GRID: dict[str, Any] = {"C": range(10, 101, 10), "epsilon": (1e-4, 1e-3, 1e-2, 1e-1)}
GRIDS: dict[str, Any] = {
    "dt": {"max_depth": range(1, 51)},
    "rf": {"max_depth": range(1, 51), "n_estimators": range(50, 551, 50)},
    "xgb": {
        "max_depth": range(5, 56, 5),
        "learning_rate": (0.001, 0.01, 0.1),
        "n_estimators": range(50, 551, 5),
    },
    "svr": [
        _SVR_GRID | {"kernel": ("rbf", "sigmoid")},
        _SVR_GRID | {"kernel": ("poly",), "degree": (3, 4, 5)},
    ],
    "mlp": {
        "hidden_layer_sizes": ((10, 10, 10, 10), (50, 50, 50), (100, 100), (250,)),
        "alpha": (1e-4, 1e-3, 1e-2),
        "max_iter": (300,),
    },
}
GAMMA_OVER_SPREAD = 0.05  # in the XGBoost grid; we read its "minimum impurity decrease" as gamma

CHOSEN: dict[str, dict[str, dict[str, Any]]] = {
    "XGBoost": {
        "lr": {},
        "dt": {"max_depth": 14},
        "rf": {"n_estimators": 450, "max_depth": 25},
        "xgb": {"max_depth": 20, "learning_rate": 0.1, "n_estimators": 50, "gamma": 17},
        "svr": {"kernel": "rbf", "C": 10, "epsilon": 0.1},
        "mlp": {"hidden_layer_sizes": (250,), "alpha": 0.001, "max_iter": 300},
    },
    "mRMR": {
        "lr": {},
        "dt": {"max_depth": 12},
        "rf": {"n_estimators": 500, "max_depth": 20},
        "xgb": {"max_depth": 45, "learning_rate": 0.01, "n_estimators": 500, "gamma": 10},
        "svr": {"kernel": "rbf", "C": 60, "epsilon": 0.1},
        "mlp": {"hidden_layer_sizes": (50, 50, 50), "alpha": 0.01, "max_iter": 300},
    },
}

# Tables 1 and 2.
MRMR_ORDER = (*BY_MRMR, "trace_length", "zenith", "azimuth")
XGBOOST_ORDER = (
    "total_signal", "distance", "risetime", "log10_energy", "area_over_peak", "zenith",
    "falltime", "azimuth", "trace_length",
)  # fmt: skip
# Tables 3 and 4: MAE, MSE and R2.
CROSS_VALIDATION = {
    "XGBoost": {
        "lr": (2.53, 12.09, 0.87), "dt": (2.23, 9.80, 0.89), "rf": (1.82, 6.62, 0.92),
        "xgb": (1.83, 6.65, 0.92), "svr": (1.86, 6.47, 0.93), "mlp": (1.87, 6.52, 0.92),
    },
    "mRMR": {
        "lr": (2.55, 12.27, 0.86), "dt": (2.27, 10.74, 0.88), "rf": (1.81, 6.71, 0.92),
        "xgb": (1.87, 7.00, 0.92), "svr": (1.88, 6.79, 0.92), "mlp": (1.89, 6.78, 0.92),
    },
}  # fmt: skip
# Table 5, in KiB.
STORAGE = {
    "XGBoost": {"xgb": 29.4 * 1024, "svr": 4.2 * 1024, "mlp": 74.1},
    "mRMR": {"xgb": 646.7 * 1024, "svr": 4.2 * 1024, "mlp": 183.6},
}
# Tables 6 and 7: the SVR's MAE.
MAE_BY_PRIMARY = {
    "QGSJET-II": {"proton": 1.952, "helium": 1.849, "oxygen": 1.8, "iron": 1.899},
    "EPOS-LHC": {"proton": 2.012, "iron": 1.963},
}
