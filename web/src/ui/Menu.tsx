import { Check, Ellipsis, type LucideIcon } from "lucide-react";
import {
  createContext,
  use,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { Button, IconButton, type ButtonProps } from "./Button";
import styles from "./Menu.module.css";

const CloseMenuContext = createContext(() => {});

interface Props extends ButtonProps {
  label: string;
  /** The button's visible text. Without it, the button shows only its icon. */
  text?: ReactNode;
}

/**
 * A button that opens a menu of MenuItems. The items are mounted only while the menu is open, so render any dialog that
 * they open outside the menu.
 */
export function Menu({ label, text, icon, children, ...rest }: Props) {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const buttonProps = {
    ...rest,
    ref: anchor,
    "aria-haspopup": "menu",
    "aria-expanded": open,
    onClick: () => setOpen(!open),
  } as const;
  return (
    <>
      {text === undefined ? (
        <IconButton icon={icon ?? Ellipsis} label={label} {...buttonProps} />
      ) : (
        <Button variant="quiet" icon={icon} aria-label={label} {...buttonProps}>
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
    positionMenu(menu, button.getBoundingClientRect());
    (getEnabledItems(menu)[0] ?? menu).focus();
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
    const items = getEnabledItems(ref.current!);
    const currentIndex = items.indexOf(document.activeElement as HTMLElement);
    const target = {
      ArrowDown: (currentIndex + 1) % items.length,
      ArrowUp: Math.max(currentIndex, 0) - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (target !== undefined) items.at(target)?.focus();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      ref={ref}
      popover="manual"
      role="menu"
      tabIndex={-1}
      aria-label={label}
      className={styles.menu}
      onKeyDown={onKeyDown}
    >
      <CloseMenuContext value={close}>{children}</CloseMenuContext>
    </div>
  );
}

const getEnabledItems = (menu: HTMLElement) => [...menu.querySelectorAll<HTMLElement>("button:enabled")];

/** Places the menu below the button if there is room and above it otherwise, always inside the window. */
function positionMenu(menu: HTMLElement, button: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const top = button.bottom + height + 12 > innerHeight ? button.top - height - 4 : button.bottom + 4;
  const left = button.left + width + 8 > innerWidth ? button.right - width : button.left;
  menu.style.top = `${Math.max(8, top)}px`;
  menu.style.left = `${Math.max(8, left)}px`;
}

interface ItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  /** When set, the item is a radio item: one of several choices. */
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ onSelect, icon: Icon, checked, danger, disabled, children }: ItemProps) {
  const close = use(CloseMenuContext);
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
