interface Props {
  /** The width of the pane on the left, in percent. */
  share: number;
  onChange: (share: number) => void;
}

export function Divider({ share, onChange }: Props) {
  const move = (to: number) => onChange(Math.max(15, Math.min(80, to)));
  return (
    <div
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label="Width of the source"
      aria-orientation="vertical"
      aria-valuenow={Math.round(share)}
      onKeyDown={({ key }) => move(share + ({ ArrowLeft: -5, ArrowRight: 5 }[key] ?? 0))}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) move((100 * clientX) / innerWidth);
      }}
    />
  );
}
