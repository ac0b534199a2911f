import { useImperativeHandle, useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent } from "react";
import { isComposing } from "../ui/keys";
import styles from "./TextBox.module.css";

interface Props extends ComponentProps<"textarea"> {
  value: string;
  onEnter: () => void;
  onEscape: () => void;
}

/** An on-screen keyboard has no Shift+Enter, so there Enter starts a new line. */
const touch = matchMedia("(pointer: coarse)");

/** A text area that grows with its text. Keys that belong to an input method are left to it. */
export function TextBox({ onEnter, onEscape, ref, ...rest }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => box.current!);

  useLayoutEffect(() => {
    if (CSS.supports("field-sizing", "content")) return;
    const { style } = box.current!;
    style.height = "auto";
    style.height = `${box.current!.scrollHeight}px`;
  }, [rest.value]);

  useLayoutEffect(() => {
    const { length } = box.current!.value;
    box.current!.setSelectionRange(length, length);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "Escape") onEscape();
    if (event.key !== "Enter" || event.shiftKey || (touch.matches && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    onEnter();
  }

  return <textarea ref={box} rows={1} dir="auto" className={styles.box} onKeyDown={onKeyDown} {...rest} />;
}

/** The frame around a TextBox and its row of buttons. */
export const TextBoxFrame = (props: ComponentProps<"div">) => <div className={styles.frame} {...props} />;

export const TextBoxButtons = (props: ComponentProps<"div">) => <div className={styles.buttons} {...props} />;
