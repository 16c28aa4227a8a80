// The page's one store, which every part watches.

import { hasUnsentChange, isIdle } from "../streamlit.js";
import { isOnOtherPage, showLink } from "./address.js";
import { Store } from "./store.js";

export const store = new Store({ isIdle, hasUnsentChange, isOnOtherPage, showLink });
