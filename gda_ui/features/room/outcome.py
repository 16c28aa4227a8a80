"""A student's own result. The page shows it only after the reveal."""

from html import escape

import streamlit as st

from gda_ui.editor import decision_sentences, describe_boundary, format_error
from gda_ui.rooms import Answer, Question, answer_error, choice_labels
from gda_ui.text import caption, format_percent, headline, join_with_and, tr, translate


def show_outcome(question: Question, answer: Answer | None) -> None:
    is_right = answer in question.right_choices
    with st.container(key="prediction-right" if is_right else "prediction", gap="xsmall"):
        if question.kind == "boundary":
            st.html(_errors(question, answer))
            return
        st.markdown(_verdict(question, answer))
        if question.prediction:
            st.markdown(translate(question.prediction.explanation))
        elif question.kind == "choice":
            st.html(caption(_reason(question)))


def _verdict(question: Question, answer: Answer | None) -> str:
    labels = choice_labels(question)
    right = join_with_and([labels[k] for k in question.right_choices])
    if len(question.right_choices) > 1:
        right = tr("{names} tie", names=right)
    if not isinstance(answer, int):
        return tr("**Answer:** {answer}.", answer=right)
    if answer in question.right_choices:
        return tr("**✓ Right.** {answer}.", answer=right)
    return tr("**Not quite.** You chose: {yours}. The answer: {answer}.", yours=labels[answer], answer=right)


def _reason(question: Question) -> str:
    scene = question.shown_scene
    if scene.dimension == 1:
        return decision_sentences(scene.model, scene.pair)
    return describe_boundary(scene.model, *scene.pair).reason


def _errors(question: Question, answer: Answer | None) -> str:
    bayes = tr("Bayes error"), escape(format_error(question.model)), "bayes-error"
    if answer is None:
        return headline(bayes) + caption(tr("You sent no answer."))
    yours = tr("Your error"), escape(format_percent(answer_error(question, answer))), "your-error"
    if isinstance(answer, tuple):
        rule = tr("Each side of your line gets the class that makes its error smaller.")
    else:
        rule = tr("Above your threshold, the class with the larger mean is decided.")
    return headline(yours, bayes) + caption(rule)
