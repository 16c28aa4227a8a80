"""The usual way to build this app: a slider for each number of two classes, and a contour of a grid."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

ticks = np.linspace(-6, 6, 200)
x, y = np.meshgrid(ticks, ticks)
scores = []
with st.sidebar:
    for name, first in (("ω₁", (-1.0, 0.0, 1.0, 1.0)), ("ω₂", (1.0, 1.0, 5.0, 0.2))):
        mean = [st.slider(f"{name}: mean {n + 1}", -4.0, 4.0, first[n], 0.01) for n in (0, 1)]
        a, c = (st.slider(f"{name}: variance {n + 1}", 0.1, 6.0, first[2 + n], 0.01) for n in (0, 1))
        b = st.slider(f"{name}: correlation", -0.99, 0.99, 0.0, 0.01) * (a * c) ** 0.5
        u, v, determinant = x - mean[0], y - mean[1], a * c - b * b
        scores.append(-((c * u * u - 2 * b * u * v + a * v * v) / determinant + np.log(determinant)) / 2)
    prior = st.slider("Prior of ω₁", 0.01, 0.99, 0.5)
lead = scores[0] - scores[1] + np.log(prior / (1 - prior))
levels = {"start": 0, "end": 0, "size": 1}
st.plotly_chart(go.Figure(go.Contour(x=ticks, y=ticks, z=lead, contours=levels)), key="contour")
