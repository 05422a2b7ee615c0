import numpy as np
import pytest
from sklearn.datasets import make_classification
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, normalize, scale
from sklearn.svm import LinearSVC
from sklearn.utils.estimator_checks import check_estimator
from threadpoolctl import threadpool_limits

from dgen_mmpose.multiview import MVDAClassifier, MVDGClassifier

SIZES = [4, 6]


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """On matrices this small, threads only wait for each other."""
    with threadpool_limits(1):
        yield


def blobs(seed=0, per_class=8):
    y = np.repeat([0, 1, 2], per_class)
    centres = np.random.default_rng(99).normal(0, 2, (3, sum(SIZES)))
    return centres[y] + np.random.default_rng(seed).normal(size=(len(y), sum(SIZES))), y


@pytest.mark.filterwarnings("ignore:With no X_target", "ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("kind", [MVDGClassifier, MVDAClassifier])
def test_scikit_learns_checks(kind):
    check_estimator(kind())


def test_in_a_pipeline_and_a_search():
    (X, y), (U, truth) = blobs(), blobs(1, 5)
    names = np.array(["cat", "dog", "emu"])
    pipeline = make_pipeline(FunctionTransformer(), MVDAClassifier(SIZES, lambda1=0))
    search = GridSearchCV(pipeline, {"mvdaclassifier__theta": [1, 10]}, cv=2, error_score="raise")
    assert search.fit(X, names[y], mvdaclassifier__X_target=U).score(U, names[truth]) > 0.9
    alone = MVDAClassifier(SIZES, lambda1=0, theta=search.best_params_["mvdaclassifier__theta"]).fit(X, y, X_target=U)
    np.testing.assert_allclose(search.decision_function(U), alone.decision_function(U))


def test_plain_exemplars_score_as_liblinears_would():
    (X, y), (U, _) = blobs(per_class=4), blobs(1)
    model = MVDGClassifier(SIZES, C=1, lambda1=0, top_k=2, normalize=False, calibrate=False, tol=1e-8).fit(X, y)
    margins, along = np.zeros((2, len(U), 3))
    for label in range(3):
        for view in (slice(0, 4), slice(4, 10)):
            svms = [
                LinearSVC(loss="hinge", tol=1e-9, max_iter=10**6).fit(
                    np.vstack([x, X[y != label, view]]), [1] + [0] * 8
                )
                for x in X[y == label, view]
            ]
            margins[:, label] += np.sort([svm.decision_function(U[:, view]) for svm in svms], 0)[-2:].mean(0) / 2
            along[:, label] += np.sort([U[:, view] @ normalize(svm.coef_)[0] for svm in svms], 0)[-2:].mean(0) / 2
    np.testing.assert_allclose(model.decision_function(U), margins, atol=1e-5)
    np.testing.assert_allclose(model.set_params(calibrate=True).decision_function(U), along, atol=1e-5)


@pytest.mark.parametrize("cutoff", [0.01, 0.05])
def test_auto_lambda3_is_a_share_of_the_plain_exemplars_spectrum(cutoff):
    X, y = blobs()
    plain = MVDGClassifier(SIZES, lambda1=0).fit(X, y)
    auto = MVDGClassifier(SIZES, lambda2=20, cutoff=cutoff).fit(X, y)
    for label, coef in enumerate(plain.exemplar_coef_):
        largest = np.mean([np.linalg.norm(W, 2) ** 2 for W in np.hsplit(coef, SIZES[:1])])
        fixed = MVDGClassifier(SIZES, lambda2=20, lambda3=2 * 20 * cutoff * largest).fit(X, y)
        assert fixed.representations_[label].any()
        np.testing.assert_allclose(auto.representations_[label], fixed.representations_[label], atol=1e-3)


@pytest.mark.filterwarnings("error")
def test_constant_features_score_every_class_alike():
    X, y = np.ones((12, 3)), np.arange(12) % 3
    np.testing.assert_array_equal(MVDGClassifier().fit(X, y).decision_function(X), 0)


def test_denoise_scores_along_g_and_leaves_the_margins_alone():
    (X, y), (U, _) = blobs(), blobs(1)
    model = MVDAClassifier(lambda1=2, lambda2=18, top_k=1, normalize=False).fit(X, y, X_target=U)
    along_w, along_g, margins = np.zeros((3, len(U), 3))
    for label, (W, (Z,)) in enumerate(zip(model.exemplar_coef_, model.representations_, strict=True)):
        design = np.vstack([np.eye(8), 3 * (np.eye(8) - Z).T])
        G = np.linalg.lstsq(design, np.vstack([W, 0 * W]), rcond=None)[0]
        np.testing.assert_allclose(model.low_rank_coef_[label], G, atol=1e-6)
        along_w[:, label], along_g[:, label] = (U @ normalize(W).T).max(1), (U @ normalize(G).T).max(1)
        margins[:, label] = (U @ W.T + model.exemplar_intercept_[label].T).max(1)
    np.testing.assert_allclose(model.decision_function(U), along_g, atol=1e-5)
    np.testing.assert_allclose(model.set_params(denoise=False).decision_function(U), along_w, atol=1e-5)
    np.testing.assert_allclose(model.set_params(denoise=True, calibrate=False).decision_function(U), margins, atol=1e-5)


def test_each_views_scale_and_offset_change_nothing():
    (X, y), (U, _) = blobs(), blobs(1)
    factor = np.repeat([1e-6, 1e6], SIZES)
    plain = MVDAClassifier(SIZES).fit(X, y, X_target=U)
    moved = MVDAClassifier(SIZES).fit((X + 7) * factor, y, X_target=(U + 7) * factor)
    np.testing.assert_allclose(moved.decision_function((U + 7) * factor), plain.decision_function(U), atol=1e-3)


def test_gamma_draws_the_views_together():
    def apart(gamma):
        model = MVDGClassifier(SIZES, lambda3=50, gamma=gamma, tol=1e-2).fit(*blobs())
        return sum(np.linalg.norm(Z[0] - Z[1]) for Z in model.representations_)

    assert apart(1e4) < apart(0) / 10


def test_theta_zero_is_mvdg():
    (X, y), (U, _) = blobs(), blobs(1)
    adapted = MVDAClassifier(SIZES, theta=0).fit(X, y, X_target=U)
    np.testing.assert_allclose(
        adapted.decision_function(U), MVDGClassifier(SIZES).fit(X, y).decision_function(U), atol=1e-3
    )


@pytest.mark.parametrize("shared_graph", [True, False])
def test_mvda_drops_a_feature_that_is_noise_in_the_target(shared_graph):
    rng = np.random.default_rng(0)
    y = np.repeat([0, 1], 20)
    sign = 2 * y[:, None] - 1
    X = sign * [1, 4] + rng.normal(0, 0.05, (40, 2))
    U = sign * [1, 0] + rng.normal(0, (0.01, 1), (40, 2))
    assert MVDGClassifier(normalize=False, lambda1=0).fit(X, y).score(U, y) < 0.8
    adapted = MVDAClassifier(normalize=False, lambda1=0, shared_graph=shared_graph).fit(X, y, X_target=U)
    assert adapted.score(U, y) > 0.95


def test_mvda_says_when_it_has_no_target():
    with pytest.warns(UserWarning, match="no X_target"):
        MVDAClassifier(lambda1=0).fit(*blobs())


X, Y = blobs()
HOLED = np.where(np.eye(*X.shape), np.nan, X)


@pytest.mark.parametrize(
    ("settings", "data", "message"),
    [
        (dict(view_sizes=[4, 5]), {}, r"add up to 9, but X has 10"),
        (dict(view_sizes=[10, 0]), {}, "positive integers"),
        (dict(view_sizes=[4.0, 6.0]), {}, "positive integers"),
        (dict(view_sizes=10), {}, "a list"),
        (dict(C=0), {}, "C == 0"),
        (dict(gamma=np.nan), {}, "gamma must be finite"),
        (dict(lambda3=0), {}, "lambda3 == 0"),
        (dict(lambda3="scale"), {}, "a positive number or \"auto\", not 'scale'"),
        (dict(cutoff=0), {}, "cutoff == 0"),
        (dict(theta=-1), {}, "theta == -1"),
        (dict(top_k=0), {}, "top_k == 0"),
        ({}, dict(X=HOLED), "X contains NaN"),
        ({}, dict(X_target=HOLED), "X_target contains NaN"),
        ({}, dict(y=Y * 0), "only one class"),
        ({}, dict(X_target=X[:, :9]), r"10 features.*\(24, 9\)"),
        ({}, dict(X_target=X[:1]), "at least 2 rows"),
        ({}, dict(X_target=np.zeros((20_001, 10))), "X_target, and the limit is 20,000"),
        ({}, dict(X=np.zeros((20_001, 1)), y=np.arange(20_001) % 20), "in X, and the limit is 20,000"),
        ({}, dict(X=np.zeros((2_002, 1)), y=np.arange(2_002) > 0), "2,001 samples in one class"),
        ({}, dict(X=np.zeros((24, 8_193))), "8,193 features in one view"),
    ],
)
def test_bad_input(settings, data, message):
    with pytest.raises(ValueError, match=message):
        MVDAClassifier(**settings).fit(**dict(X=X, y=Y, X_target=X) | data)


def test_real_features_do_about_as_well_as_a_linear_svm(real_data):
    data = np.load(real_data / "office_caltech/views.npz")
    X, y = np.hstack([data["resnet18"], data["mobilenetv3_small"]]).astype(float), data["label"]
    train, test = np.flatnonzero(data["domain"] == "amazon")[::8], data["domain"] == "caltech10"
    svm = LinearSVC().fit(normalize(X[train]), y[train]).score(normalize(X[test]), y[test])
    assert MVDGClassifier([512, 1024]).fit(X[train], y[train]).score(X[test], y[test]) > svm - 0.02


@pytest.mark.filterwarnings("error")
def test_overlapping_classes_under_a_heavy_graph_penalty():
    """The constant feature then dwarfs the others, and single precision would diverge."""
    X, y = make_classification(600, 20, n_informative=6, n_classes=3, flip_y=0.1, random_state=0)
    X = scale(X)
    assert MVDAClassifier().fit(X[::2], y[::2], X_target=X[1::2]).score(X[1::2], y[1::2]) > 0.5
