import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import { createContext, use, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode, type RefObject } from "react";
import { Button, IconButton, type ButtonProps } from "./Button";
import styles from "./Menu.module.css";

const CloseMenu = createContext(() => {});

interface Props extends ButtonProps {
  label: string;
  /** Shown on the button. Without it, the button shows only its icon. */
  text?: ReactNode;
}

/** A button that opens a menu of MenuItems. They exist only while it is open, so keep dialogs outside. */
export function Menu({ label, text, icon, children, ...rest }: Props) {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const button = { ...rest, ref: anchor, "aria-haspopup": "menu", "aria-expanded": open, onClick: () => setOpen(!open) } as const;
  return (
    <>
      {text === undefined ? (
        <IconButton icon={icon ?? Ellipsis} label={label} {...button} />
      ) : (
        <Button variant="quiet" icon={icon} aria-label={label} {...button}>
          {text}
        </Button>
      )}
      {open && (
        <Popup label={label} anchor={anchor} setOpen={setOpen}>
          {children}
        </Popup>
      )}
    </>
  );
}

interface PopupProps {
  label: string;
  anchor: RefObject<HTMLElement | null>;
  setOpen: (open: boolean) => void;
  children: ReactNode;
}

function Popup({ label, anchor, setOpen, children }: PopupProps) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = ref.current!;
    const button = anchor.current!;
    menu.showPopover();
    place(menu, button.getBoundingClientRect());
    (itemsOf(menu)[0] ?? menu).focus();
    const closeIfOutside = ({ target }: Event) => {
      if (!menu.contains(target as Node) && !button.contains(target as Node)) setOpen(false);
    };
    document.addEventListener("pointerdown", closeIfOutside);
    return () => document.removeEventListener("pointerdown", closeIfOutside);
  }, [anchor, setOpen]);

  function close() {
    anchor.current?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Tab") return close();
    const items = itemsOf(ref.current!);
    const at = items.indexOf(document.activeElement as HTMLElement);
    const target = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (target !== undefined) items.at(target)?.focus();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div ref={ref} popover="manual" role="menu" tabIndex={-1} aria-label={label} className={styles.menu} onKeyDown={onKeyDown}>
      <CloseMenu value={close}>{children}</CloseMenu>
    </div>
  );
}

const itemsOf = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>("button:enabled")];

/** Below the button where there is room, else above, and always within the window. */
function place(menu: HTMLElement, button: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const top = button.bottom + height + 12 > innerHeight ? button.top - height - 4 : button.bottom + 4;
  const left = button.left + width + 8 > innerWidth ? button.right - width : button.left;
  menu.style.top = `${Math.max(8, top)}px`;
  menu.style.left = `${Math.max(8, left)}px`;
}

interface ItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  /** Makes it one of several choices. */
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ onSelect, icon: Icon, checked, danger, disabled, children }: ItemProps) {
  const close = use(CloseMenu);
  return (
    <button
      type="button"
      role={checked === undefined ? "menuitem" : "menuitemradio"}
      aria-checked={checked}
      tabIndex={-1}
      disabled={disabled}
      className={styles.item}
      data-danger={danger}
      onClick={() => {
        close();
        onSelect();
      }}
    >
      {Icon && <Icon />}
      <span>{children}</span>
      {checked && <Check />}
    </button>
  );
}

export const MenuSeparator = () => <hr className={styles.separator} />;

export const MenuHeading = ({ children }: { children: ReactNode }) => <div className={styles.heading}>{children}</div>;
