export default function Team({ page }: { page?: string }) {
  return <h1>{page ?? "Team"}</h1>;
}
