// Text in form fields that changes nothing until a button is pressed, such as a script to import.
// It is held here, so that it outlasts a redraw and can be kept with the rest of the unsaved work.
import { announce, change } from "./model.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextControl */

export const fieldText = {
    /** By the name of each field. @type {Map<string, string>} */
    typed: new Map(),
    onEdit: () => {},
};

/**
 * Gives the control, with whatever was last typed in it.
 * @template {TextControl} Control
 * @param {string} name
 * @param {Control} control
 */
export function keepingText(name, control) {
    const initial = control.value;
    control.dataset.text = name;
    control.value = fieldText.typed.get(name) ?? initial;
    control.addEventListener("input", () => {
        if (control.value === initial) fieldText.typed.delete(name);
        else fieldText.typed.set(name, control.value);
        fieldText.onEdit();
    });
    return control;
}

/** @param {TextControl} control */
export function forgetText(control) {
    const name = control.dataset.text ?? "";
    if (fieldText.typed.get(name) === control.value) fieldText.typed.delete(name);
    fieldText.onEdit();
}

/**
 * As change(), and uses up the text of these controls if the change stands.
 * @param {TextControl[]} controls
 * @param {() => void} edit
 */
export function changeWithText(controls, edit) {
    if (!change(edit)) return false;
    controls.forEach(forgetText);
    announce();
    return true;
}
