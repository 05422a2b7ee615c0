"""Measure the figures of docs/multiview.md."""

import argparse
import resource
import time
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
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
SCORING: dict[str, list[Any]] = dict(calibrate=[True, False], top_k=[5, 15])
#: A method and a grid. Where a grid has several points, each split chooses among them on its own sources.
ROWS: dict[str, tuple[str, dict[str, list[Any]]]] = {
    "SVM": ("svm", dict(centre=[False], C=[1])),
    "SVM, chosen": ("svm", dict(centre=[False], C=[1, 0.1, 10])),
    "SVM, centred, chosen": ("svm", dict(centre=[True], C=[1, 0.1, 10])),
    "MVDG, chosen": ("mvdg", dict(lambda3=[1000, 200], **SCORING)),
    "MVDA, chosen": ("mvda", dict(theta=[3000, 1000, 10000], **SCORING)),
    "exemplar SVMs, by margin": ("mvdg", dict(lambda1=[0], calibrate=[False])),
    "exemplar SVMs": ("mvdg", dict(lambda1=[0])),
    "low rank, views apart": ("mvdg", dict(gamma=[0])),
    "MVDG, by margin": ("mvdg", dict(calibrate=[False])),
    "MVDG": ("mvdg", {}),
    "MVDA, by margin": ("mvda", dict(calibrate=[False])),
    "MVDA, a graph for each view": ("mvda", dict(shared_graph=[False])),
    "MVDA": ("mvda", {}),
}


class Office:
    def __init__(self, path: Path) -> None:
        data = np.load(path)
        self.views = [data[name].astype(np.float64) for name in ("resnet18", "mobilenetv3_small")]
        self.X, self.y = np.hstack(self.views), data["label"]
        self.initials = np.array([name[0].upper() for name in data["domain"]])
        self.sizes = tuple(view.shape[1] for view in self.views)
        self.fitted = cache(self.fit)

    def rows(self, domains: str) -> np.ndarray:
        return np.isin(self.initials, list(domains))

    def fit(self, sources: str, targets: str | None, **settings: Any) -> MVDGClassifier:
        X, y = self.X[self.rows(sources)], self.y[self.rows(sources)]
        if targets is None:
            return MVDGClassifier(**settings).fit(X, y)
        return MVDAClassifier(**settings).fit(X, y, X_target=self.X[self.rows(targets)])

    def accuracy(self, method: str, settings: dict[str, Any], sources: str, targets: str) -> float:
        train, test = self.rows(sources), self.rows(targets)
        if method == "svm":
            views = [normalize(view - settings["centre"] * view[train].mean(axis=0)) for view in self.views]
            svm = LinearSVC(C=settings["C"], random_state=0)
            scores = [svm.fit(view[train], self.y[train]).decision_function(view[test]) for view in views]
            predicted = np.sum(scores, axis=0).argmax(axis=1)
        else:
            whole = (MVDAClassifier if method == "mvda" else MVDGClassifier)(self.sizes, **settings).get_params()
            scoring = {name: whole.pop(name) for name in SCORING}  # these need no new fit
            model = self.fitted(sources, targets if method == "mvda" else None, **whole)
            predicted = model.set_params(**scoring).predict(self.X[test])
        return 100 * float(np.mean(predicted == self.y[test]))

    def choose(self, method: str, grid: ParameterGrid, sources: str) -> dict[str, Any]:
        """Leave one source domain out at a time. A tie goes to the first."""

        def validated(settings: dict[str, Any]) -> float:
            return sum(self.accuracy(method, settings, sources.replace(out, ""), out) for out in sources)

        return grid[0] if len(grid) == 1 else max(grid, key=validated)


def accuracy(path: Path) -> None:
    office = Office(path)
    for name, (method, grid) in ROWS.items():
        chosen = [office.choose(method, ParameterGrid(grid), sources) for sources, _ in SPLITS]
        scores = [office.accuracy(method, settings, *split) for settings, split in zip(chosen, SPLITS, strict=True)]
        print(name, *(f"{score:.1f}" for score in (*scores, np.mean(scores))), chosen, sep=" | ", flush=True)


def speed(path: Path) -> None:
    office = Office(path)
    for name, targets in (("MVDG", None), ("MVDA", "DW")):
        start = time.process_time()
        model = office.fit("AC", targets, view_sizes=office.sizes)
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
    measures = {measure.__name__: measure for measure in (accuracy, speed, domains)}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("data", type=Path, help="Office-Caltech's views.npz, or for `domains` labels with species")
    args = parser.parse_args()
    measures[args.measure](args.data)
