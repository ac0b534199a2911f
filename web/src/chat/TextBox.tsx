import { useImperativeHandle, useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent } from "react";
import { isComposing } from "../ui/keys";
import styles from "./TextBox.module.css";

interface Props extends ComponentProps<"textarea"> {
  value: string;
  onEnter: () => void;
  onEscape?: () => void;
}

/** An on-screen keyboard has no Shift+Enter, so on touch screens Enter starts a new line. */
const touchMediaQuery = matchMedia("(pointer: coarse)");

/** A text area that grows with its content. It ignores keys while an input method is composing. */
export function TextBox({ onEnter, onEscape, ref, ...rest }: Props) {
  const textarea = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => textarea.current!);

  useLayoutEffect(() => {
    if (CSS.supports("field-sizing", "content")) return;
    const { style } = textarea.current!;
    style.height = "auto";
    style.height = `${textarea.current!.scrollHeight}px`;
  }, [rest.value]);

  useLayoutEffect(() => {
    const { length } = textarea.current!.value;
    textarea.current!.setSelectionRange(length, length);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "Escape" && onEscape) {
      event.preventDefault();
      onEscape();
    }
    if (event.key !== "Enter" || event.shiftKey || (touchMediaQuery.matches && !event.ctrlKey && !event.metaKey))
      return;
    event.preventDefault();
    onEnter();
  }

  return <textarea ref={textarea} rows={1} dir="auto" className={styles.box} onKeyDown={onKeyDown} {...rest} />;
}

/** The frame around a TextBox and its row of buttons. */
export const TextBoxFrame = (props: ComponentProps<"div">) => <div className={styles.frame} {...props} />;

export const TextBoxButtons = (props: ComponentProps<"div">) => <div className={styles.buttons} {...props} />;
