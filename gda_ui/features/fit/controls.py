"""The Fit page's native controls."""

from functools import partial

import streamlit as st

from gda_ui.features.fit.board import TABS, FitBoard
from gda_ui.features.fit.options import FAMILIES, PRIOR_RULES
from gda_ui.features.fit.other_samples import FAN_SIZE
from gda_ui.features.fit.result import FOLDS
from gda_ui.stage.mount import slot
from gda_ui.text.markup import caption, notice, plain
from gda_ui.text.numerals import read_number, write_number
from gda_ui.widgets import bound, guarded, quiet_button, row, tab_bar


def model_controls(board: FitBoard) -> None:
    """The covariance model, with the finer options folded away."""
    with row():
        st.selectbox(
            "Model",
            list(FAMILIES),
            format_func=lambda name: f"{FAMILIES[name].name}: {FAMILIES[name].constraint}",
            label_visibility="collapsed",
            filter_mode=None,
            **bound("model", board.options.model, lambda model: board.set(model=model)),
        )
        with st.popover("Options", icon=":material/tune:", size="medium"):
            _options(board)


def _options(board: FitBoard) -> None:
    options, names = board.options, board.session.dataset.class_names
    divisors = ("N", "N − K") if options.family.shared else ("Nₖ", "Nₖ − 1")
    st.radio(
        "Divide the scatter by",
        (False, True),
        format_func=lambda unbiased: (
            f"{divisors[unbiased]} ({'unbiased, as in R' if unbiased else 'maximum likelihood'})"
        ),
        **bound(f"unbiased-{options.family.shared}", options.unbiased, lambda on: board.set(unbiased=on)),
    )
    st.segmented_control(
        "Priors φ",
        list(PRIOR_RULES),
        format_func=PRIOR_RULES.__getitem__,
        required=True,
        **bound("prior-rule", options.prior_rule, lambda rule: board.set(prior_rule=rule, prior_values=())),
    )
    if options.prior_rule != "shares":
        values = options.values_for(len(names))

        def typed(k: int, text: str) -> None:
            changed = [*values[:k], read_number(text), *values[k + 1 :]]
            if options.prior_rule == "hand" and len(values) == 2 and 0 < changed[k] < 1:
                changed[1 - k] = round(1 - changed[k], 15)
            board.set(prior_values=tuple(changed))

        beliefs = (
            "φ ~ Beta(a, b): give a and b." if len(names) == 2 else "φ ~ Dirichlet: give its parameters."
        )
        st.caption("They are scaled to add up to 1." if options.prior_rule == "hand" else beliefs)
        with st.container(horizontal=True):
            for k, name in enumerate(names):
                # A field of its own for each class, so that half-typed text cannot reach another's.
                key = f"phi-{board.session.choice.source}-{hash(names)}-{k}"
                st.text_input(
                    plain(name), width=110, **bound(key, write_number(values[k]), partial(typed, k))
                )
    st.slider(
        "Shrink Σ toward a diagonal",
        0.0,
        1.0,
        step=0.01,
        **bound("shrinkage", options.shrinkage, lambda amount: board.set(shrinkage=amount)),
    )
    st.radio(
        "Cross-validation",
        (False, True),
        format_func=lambda one: "Leave one out" if one else f"{FOLDS} folds",
        horizontal=True,
        **bound("leave-one-out", options.leave_one_out, lambda on: board.set(leave_one_out=on)),
    )


def details(board: FitBoard) -> None:
    """The open table, or the remedies when there is no fit."""
    tab_bar("fit-tab", TABS, board.tab, lambda tab: setattr(board, "tab", tab))
    with st.container(gap="small"):
        if not board.fit.model:
            with st.container(horizontal=True):
                for label, remedy in board.remedies().items():
                    st.button(label, on_click=guarded(remedy), type="primary", size="medium")
        elif board.tab == "beat" and (obstacle := board.obstacle()):
            st.html(notice(obstacle))
            if board.fit.options != board.options:
                st.html(caption("Your options do not apply here."))
        elif board.tab == "beat":
            with row():
                aside = board.fit.options != board.options
                st.html(caption("Your options do not apply here." if aside else "Can you raise ℓ?"))
                st.button("Back to the maximum", on_click=board.return_to_maximum, size="medium")
            slot("priors")
    with st.container(key="results"):
        slot("details")


def actions(board: FitBoard) -> None:
    """The fan of boundaries, and the ways to take the fit elsewhere."""
    fit = board.fit
    if fit.plane.dataset.truth and fit.plane.population and board.tab != "beat":
        st.toggle(
            f"Fits to {FAN_SIZE} other samples",
            **bound("fan", board.fan, lambda on: setattr(board, "fan", on)),
        )
    if quiet_button(
        "Open in Explorer", "open_in_new", enabled=not board.obstacle(), tip=plain(board.obstacle())
    ):
        board.session.history.open(board.scene_on_show())
        st.switch_page("app.py")

    st.download_button(
        "Predictions",
        board.predictions,
        "predictions.csv",
        "text/csv",
        icon=":material/download:",
        disabled=not fit.model,
        on_click="ignore",
        type="tertiary",
        size="medium",
    )
