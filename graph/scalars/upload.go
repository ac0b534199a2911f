package scalars

import (
	"github.com/99designs/gqlgen/graphql"

	"github.com/thoughtline/thoughtline/models"
)

// MarshalUpload exists only because gqlgen requires it. No field returns a file.
func MarshalUpload(models.Upload) graphql.Marshaler { return graphql.Null }

// UnmarshalUpload takes the file that the transport has put among the variables.
func UnmarshalUpload(v any) (models.Upload, error) {
	if read, ok := v.(func() models.Upload); ok {
		return read(), nil
	}
	upload, ok := v.(models.Upload)
	if !ok {
		return upload, badInput("a file is expected; send it as multipart/form-data, by the GraphQL multipart request convention")
	}
	return upload, nil
}
