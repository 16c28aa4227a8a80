"""The plot that every page shows, and the controls that move with a drag on it.

A page's board takes edits and gives pictures. The browser draws them, and previews a drag by itself.

- `board`: the interface that a page implements.
- `picture`, `marks`: what a board shows.
- `edits`: what the visitor can change.
- `drawing`: makes marks from the results of `gda`.
- `channel`: the exchange of edits and pictures with one browser.
- `browser_storage`: the visitor's work in localStorage, which travels in that exchange.
- `mount`: puts all this on a Streamlit page.
- `javascript`: sends the browser's code, which is in `js/`. Start reading that at `js/main.js`.
"""
