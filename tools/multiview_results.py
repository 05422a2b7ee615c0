"""Measure the figures of docs/multiview.md."""

import argparse
import resource
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from sklearn.model_selection import ParameterGrid
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from dgen_mmpose.labels import read_labels
from dgen_mmpose.multiview import MVDAClassifier, MVDGClassifier
from dgen_mmpose.multiview.domains.appearance import appearance_view
from dgen_mmpose.multiview.domains.cluster import cluster
from dgen_mmpose.multiview.domains.find import relabel, unit_views
from dgen_mmpose.multiview.domains.pose import pose_view

#: Sources and targets, by the initials of Amazon, Caltech, DSLR and Webcam.
SPLITS = (("AC", "DW"), ("DW", "AC"), ("CDW", "A"))
OTHER_SPLITS = (("AD", "CW"), ("AW", "CD"), ("CD", "AW"), ("CW", "AD"), ("ADW", "C"))
#: These need no new fit.
SCORING: dict[str, list[Any]] = dict(calibrate=[True, False], denoise=[True, False], top_k=[5, 15])
FIXED: dict[str, Any] = dict(lambda3=1000, denoise=False)
#: A method and its settings.
MAIN_ROWS: dict[str, tuple[str, dict[str, Any]]] = {
    "SVM": ("svm", dict(centre=False, C=1)),
    "exemplar SVMs": ("mvdg", dict(lambda1=0)),
    "MVDG, fixed lambda3": ("mvdg", FIXED),
    "MVDG": ("mvdg", {}),
    "MVDA": ("mvda", {}),
}
ABLATIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "exemplar SVMs, by margin": ("mvdg", dict(lambda1=0, calibrate=False)),
    "MVDG, along W": ("mvdg", dict(denoise=False)),
    "MVDG, by margin": ("mvdg", dict(calibrate=False)),
    "MVDG, views apart": ("mvdg", dict(gamma=0)),
    "MVDA, along W": ("mvda", dict(denoise=False)),
    "MVDA, by margin": ("mvda", dict(calibrate=False)),
    "MVDA, a graph for each view": ("mvda", dict(shared_graph=False)),
}
#: A method and a grid, from which each split chooses on its own sources.
GRIDS: dict[str, tuple[str, dict[str, list[Any]]]] = {
    "SVM, chosen": ("svm", dict(centre=[False, True], C=[1, 0.1, 10])),
    "MVDG, chosen": ("mvdg", dict(lambda3=["auto", 1000], **SCORING)),
}
#: The rows to train on, and the rows to score.
Fold = tuple[tuple[int, ...], tuple[int, ...]]


class Benchmark:
    """Scores methods on folds of labelled views, and fits each model once."""

    def __init__(self, views: list[np.ndarray], y: np.ndarray) -> None:
        self.views, self.X, self.y = views, np.hstack(views), y
        self.sizes = tuple(view.shape[1] for view in views)
        self.fitted = cache(self.fit)

    def fit(self, train: tuple[int, ...], target: tuple[int, ...] | None, **settings: Any) -> MVDGClassifier:
        X, y = self.X[list(train)], self.y[list(train)]
        if target is None:
            return MVDGClassifier(**settings).fit(X, y)
        return MVDAClassifier(**settings).fit(X, y, X_target=self.X[list(target)])

    def accuracy(self, method: str, settings: dict[str, Any], fold: Fold) -> float:
        train, test = map(list, fold)
        if method == "svm":
            views = [normalize(view - settings["centre"] * view[train].mean(axis=0)) for view in self.views]
            svm = LinearSVC(C=settings["C"], random_state=0)
            scores = [svm.fit(view[train], self.y[train]).decision_function(view[test]) for view in views]
            predicted = np.sum(scores, axis=0).argmax(axis=1)
        else:
            whole = (MVDAClassifier if method == "mvda" else MVDGClassifier)(self.sizes, **settings).get_params()
            scoring = {name: whole.pop(name) for name in SCORING}
            model = self.fitted(fold[0], fold[1] if method == "mvda" else None, **whole)
            predicted = model.set_params(**scoring).predict(self.X[test])
        return 100 * float(np.mean(predicted == self.y[test]))


class Office(Benchmark):
    def __init__(self, path: Path) -> None:
        data = np.load(path)
        super().__init__([data[name].astype(np.float64) for name in ("resnet18", "mobilenetv3_small")], data["label"])
        self.initials = np.array([name[0].upper() for name in data["domain"]])

    def rows(self, domains: str) -> tuple[int, ...]:
        return tuple(np.flatnonzero(np.isin(self.initials, list(domains))))

    def fold(self, sources: str, targets: str) -> Fold:
        return self.rows(sources), self.rows(targets)

    def clusters(self, domains: str) -> list[tuple[int, ...]]:
        """Four sets of rows, each with one k-means cluster of every class."""
        rows, rng = np.array(self.rows(domains)), np.random.default_rng(0)
        points, groups = np.hstack([normalize(view[rows]) for view in self.views]), np.zeros(len(rows), int)
        for label in np.unique(self.y):
            members = self.y[rows] == label
            groups[members] = rng.permutation(4)[KMeans(4, n_init=3, random_state=0).fit_predict(points[members])]
        return [tuple(rows[groups == group]) for group in range(4)]

    def choose(self, method: str, grid: ParameterGrid, sources: str) -> dict[str, Any]:
        """Leave one source domain out at a time. A tie goes to the first."""
        folds = [self.fold(sources.replace(out, ""), out) for out in sources]
        return max(grid, key=lambda settings: sum(self.accuracy(method, settings, fold) for fold in folds))


def report(name: str, scores: Sequence[Any], *notes: Any) -> None:
    print(name, *(f"{score:.1f}" for score in (*scores, np.mean(scores))), *notes, sep=" | ", flush=True)


def plant(seed: int, shared: float, noise: float, size: int) -> tuple[Benchmark, Fold]:
    """4 classes of 3 latent domains with `size` samples each, and 1,000 targets from new blends of the domains."""
    rng = np.random.default_rng(seed)
    centres = rng.normal(size=(4, 3, 120))
    centres += shared * rng.normal(size=(4, 1, 120)) - centres.mean(axis=1, keepdims=True)
    y = np.r_[np.repeat(range(4), 3 * size), rng.integers(4, size=1000)]
    blends = np.vstack([np.tile(np.eye(3), (4 * size, 1)), rng.dirichlet([0.3] * 3, 1000)])
    X = np.einsum("nk,nkd->nd", blends, centres[y]) + rng.normal(0, noise, (len(y), 120))
    return Benchmark(np.hsplit(X, 2), y), (tuple(range(12 * size)), tuple(range(12 * size, len(y))))


def planted() -> None:
    cases = ((0, 1.5, 5), (0, 1.5, 10), (0, 2.2, 25), (0.5, 3, 10))
    draws = [[plant(seed, *case) for seed in range(100, 110)] for case in cases]
    for name, row in (MAIN_ROWS | {"MVDG, views apart": ABLATIONS["MVDG, views apart"]}).items():
        report(name, [np.mean([data.accuracy(*row, fold) for data, fold in case]) for case in draws])


def sources(path: Path) -> None:
    """The folds that the defaults were chosen on. They hold no picture of D or W."""
    office = Office(path)
    whole = [office.fold(*pair) for pair in ("AC", "CA")]
    kinds = (
        whole,
        [(train[::4], test) for train, test in whole],
        [(train, office.rows(target)) for source, target in ("AC", "CA") for train in office.clusters(source)],
        [(tuple(sorted(set(office.rows("AC")) - set(test)))[::4], test) for test in office.clusters("AC")],
    )
    for name, row in MAIN_ROWS.items():
        report(name, [np.mean([office.accuracy(*row, fold) for fold in folds]) for folds in kinds])


def accuracy(path: Path) -> None:
    office = Office(path)
    for name, row in (MAIN_ROWS | ABLATIONS).items():
        report(name, [office.accuracy(*row, office.fold(*split)) for split in SPLITS])
    for name, (method, grid) in GRIDS.items():
        chosen = {split: office.choose(method, ParameterGrid(grid), split[0]) for split in SPLITS}
        report(name, [office.accuracy(method, chosen[split], office.fold(*split)) for split in SPLITS], chosen)
    print("The other splits")
    for name, row in MAIN_ROWS.items():
        report(name, [office.accuracy(*row, office.fold(*split)) for split in OTHER_SPLITS])


def speed(path: Path) -> None:
    office = Office(path)
    for name, target in (("MVDG", None), ("MVDA", office.rows("DW"))):
        start = time.process_time()
        model = office.fit(office.rows("AC"), target, view_sizes=office.sizes)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20  # Linux counts in KiB
        print(f"{name}: {time.process_time() - start:.0f} CPU s, process peak {peak:.2f} GiB, rounds {model.n_iter_}")


def domains(path: Path) -> None:
    labels = read_labels(path)
    animals = labels.instances
    species = [animal.species for animal in animals]
    appearance, pose = appearance_view(animals), pose_view(animals, labels.skeleton)
    for count, weight in ((4, 0.25), (4, 0), (4, 0.5), (4, 1), (3, 0.25), (6, 0.25)):
        views = unit_views(animals, appearance, pose, weight)
        for method in ("k-means", "low-rank"):
            found = [relabel(labels, cluster(views, count, method, seed)).instances for seed in range(3)]
            scores = [adjusted_rand_score(species, [animal.species for animal in run]) for run in found]
            print(f"{count} domains, pose weight {weight}, {method}: {np.mean(scores):.3f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    measures = parser.add_subparsers(required=True)
    measures.add_parser("planted").set_defaults(measure=planted)
    for measure in (sources, accuracy, speed, domains):
        command = measures.add_parser(measure.__name__)
        command.add_argument("path", type=Path, help="Office-Caltech's views.npz, or for `domains` labels with species")
        command.set_defaults(measure=measure)
    args = vars(parser.parse_args())
    args.pop("measure")(**args)
