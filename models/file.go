package models

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// File is an uploaded file, which attachments refer to. It never changes.
type File struct {
	Owned
	// ContentID names the bytes, which the user's files with the same SHA256 share.
	ContentID uuid.UUID
	Filename  Text
	MediaType Text
	Size      int
	SHA256    string    `bun:"sha256"`
	CreatedAt time.Time `bun:",nullzero"`
}

// ObjectKind implements Node.
func (*File) ObjectKind() ObjectKind { return KindFile }

// AfterScanRow charges the row to the context's budget.
func (f *File) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, f.Bytes()) }

// Bytes implements Stored. It does not count the content.
func (f *File) Bytes() int { return len(f.Filename) + len(f.MediaType) }

// SizeInBytes returns Size as the schema has it, because an Int holds only 32 bits.
func (f *File) SizeInBytes() float64 { return float64(f.Size) }

// UploadFileInput describes a new file.
type UploadFileInput struct {
	ID   *uuid.UUID
	File Upload
}
