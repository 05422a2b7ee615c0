"""Made-up classes with known latent domains, where the low-rank term has to win."""

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from dgen_mmpose.multiview import MVDGClassifier

CLASSES, DOMAINS, SIZES = 4, 3, [60, 60]


def draw(centres, size, noise, rng):
    """Samples, their classes, and their domains within the class."""
    y, domain = np.divmod(np.repeat(np.arange(CLASSES * DOMAINS), size), DOMAINS)
    return rng.normal(centres[y, domain], noise), y, domain


@pytest.fixture(scope="module", params=[(0, 8, 1.8), (1, 12, 2.0), (2, 25, 2.2)], ids=["small", "medium", "large"])
def planted(request):
    """A class's domains cancel out, so no one direction finds the class, and each sample is mostly noise."""
    seed, size, noise = request.param
    rng = np.random.default_rng(seed)
    centres = rng.normal(size=(CLASSES, DOMAINS, sum(SIZES)))
    centres -= centres.mean(axis=1, keepdims=True)
    train, test = draw(centres, size, noise, rng), draw(centres, 100, 1.5 * noise, rng)
    with threadpool_limits(1):
        yield MVDGClassifier(SIZES).fit(*train[:2]), train, test


def test_the_low_rank_term_wins(planted):
    model, (X, y, _), (U, truth, _) = planted
    svm = LinearSVC(random_state=0).fit(X, y).score(U, truth)
    exemplars = MVDGClassifier(SIZES, lambda1=0).fit(X, y).score(U, truth)
    assert exemplars > svm + 0.1
    assert model.score(U, truth) > exemplars + 0.04


def test_z_recovers_the_domains(planted):
    model, (_, y, domain), _ = planted
    for label, Z in enumerate(model.representations_):
        assert np.linalg.matrix_rank(Z.mean(axis=0), tol=0.5) == DOMAINS
        found = KMeans(DOMAINS, n_init=10, random_state=0).fit_predict(Z.mean(axis=0))
        assert adjusted_rand_score(domain[y == label], found) > 0.8
